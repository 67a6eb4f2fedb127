#include "interpreter/runtime/spectrum128/ports.hpp"

#include "interpreter/runtime/spectrum128/model.hpp"
#include "interpreter/runtime/warnings.hpp"

namespace inkey::runtime {
namespace {

using Chip = screen::ChipRegisters;

constexpr int kPagingPort = 32765;
constexpr int kChipWritePort = 49149;
constexpr int kChipSelectPort = 65533;

// The hardware looks at only three bits of a port's number.
bool isPagingPort(int port) { return (port & 0x8002) == 0; }
bool isChipWritePort(int port) { return (port & 0xC002) == 0x8000; }
bool isChipSelectPort(int port) { return (port & 0xC002) == 0xC000; }

void page(Machine& machine, int value) {
    if ((machine.spectrum128.paging & paging::kLocked) == 0) setPaging(machine, value);
}

void hintAt128(Machine& machine, int port) {
    if (machine.settings.model != syntax::Model::automatic) return;
    if (port == kPagingPort || port == kChipWritePort || port == kChipSelectPort)
        warnOnce(machine,
                 "this writes to a port of the 128K, and the program is running on a 48K: try --model 128");
}

}  // namespace

std::optional<int> readPort128(const Machine& machine, int port) {
    const Spectrum128& state = machine.spectrum128;
    if (!state.isPresent || port % 2 == 0 || !isChipSelectPort(port)) return std::nullopt;
    // Nothing is plugged into the chip's own port.
    return state.selectedRegister == Chip::kFirstPort ? 0xFF : state.chip.values[state.selectedRegister];
}

void writePort128(Machine& machine, int port, int value) {
    Spectrum128& state = machine.spectrum128;
    if (!state.isPresent) return hintAt128(machine, port);
    if (isPagingPort(port)) page(machine, value);
    if (isChipSelectPort(port)) state.selectedRegister = value & (Chip::kCount - 1);
    if (isChipWritePort(port)) writeChip(machine, state.selectedRegister, value);
}

void writeChip(Machine& machine, int number, int value) {
    Spectrum128& state = machine.spectrum128;
    state.selectedRegister = number;
    state.chip.set(number, value);
    if (number < Chip::kFirstPort)
        machine.outputs.soundWrites.push_back(
            {toSeconds(machine.clock.now), state.selectedRegister, state.chip.values[number]});
}

void setPaging(Machine& machine, int value) {
    machine.spectrum128.paging = value;
    machine.memory.page(value & paging::kBank, (value & paging::kBasicRom) == 0,
                        (value & paging::kSecondScreen) != 0);
}

void pageFromBankM(Machine& machine) {
    if (machine.spectrum128.runsBasic128) page(machine, machine.memory.byte(sys::kBankM) | paging::kBasicRom);
}

}  // namespace inkey::runtime
