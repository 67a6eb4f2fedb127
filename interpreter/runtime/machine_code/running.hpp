// Runs the Z80: with the ROM's traps, and with hooks that tell the rest of the machine what it does.
#pragma once

#include <optional>

#include "interpreter/runtime/machine.hpp"
#include "interpreter/runtime/state/observer.hpp"

namespace inkey::runtime {

/// Gives nothing once the machine is back in BASIC, or else why it has had to stop.
std::optional<Stop> runMachineCode(Machine& machine, Ticks until, Observer* observer);

/// Sends the Z80 to its interrupt routine.
void interrupt(Machine& machine);

/// What the ROM does once it has set ERR NR: it empties the calculator's stack, and returns by way of ERR SP.
void raiseError(Machine& machine);

}  // namespace inkey::runtime
