#include "interpreter/runtime/io/ports.hpp"

#include <utility>

#include "interpreter/runtime/basic/warnings.hpp"
#include "interpreter/runtime/keyboard/keyboard.hpp"

namespace inkey::runtime {

int readPort(Machine& machine, int port) {
    noteIn(machine, port);
    return machine.in(port);
}

// BASIC moves the speaker so slowly that each move is a click.
void writePort(Machine& machine, int port, int value) {
    noteOut(machine, port);
    noteEvent(machine, event::kOther);
    const bool isOut = (value & spectrum::kSpeakerBit) != 0;
    if (spectrum::isUlaPort(port) && std::exchange(machine.speakerIsOut, isOut) != isOut)
        machine.outputs.tones.push_back({toSeconds(machine.clock.now)});
    machine.out(port, value);
}

void noteIn(Machine& machine, int port) {
    if (spectrum::isUlaPort(port)) return poll(machine);
    if (!spectrum::isKempstonPort(port)) return;
    ++machine.keyboard.looks;
    noteEvent(machine, event::kPoll);
}

void noteOut(Machine& machine, int port) {
    const bool isPortOf128 = port == 32765 || port == 49149 || port == 65533;
    if (isPortOf128 && !machine.is128K && machine.settings.model == syntax::Model::automatic)
        warnOnce(machine,
                 "this writes to a port of the 128K, and the program is running on a 48K: try --model 128");
}

}  // namespace inkey::runtime
