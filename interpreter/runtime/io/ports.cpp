#include "interpreter/runtime/io/ports.hpp"

#include "interpreter/runtime/io/keyboard.hpp"
#include "interpreter/runtime/io/sound.hpp"
#include "interpreter/runtime/spectrum128/ports.hpp"

namespace inkey::runtime {
namespace {

constexpr int kKempstonPort = 31;

}  // namespace

int readPort(Machine& machine, int port) {
    if (port % 2 == 0) return readKeyRows(machine, port >> 8);
    if (const std::optional<int> value = readPort128(machine, port)) return *value;
    if ((port & 0xFF) != kKempstonPort) return 0xFF;
    ++machine.keyboard.looks;
    return machine.keyboard.joystick;
}

void writePort(Machine& machine, int port, int value) {
    writePort128(machine, port, value);
    if (port % 2 != 0) return;
    machine.border = value & 7;
    moveSpeaker(machine, (value & 0x10) != 0);
}

}  // namespace inkey::runtime
