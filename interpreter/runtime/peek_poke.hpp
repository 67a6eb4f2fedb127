// Memory as a program sees it.
#pragma once

#include "interpreter/runtime/io/ports.hpp"
#include "interpreter/runtime/machine.hpp"

namespace inkey::runtime {

/// Brings up to date the system variables that only mirror state kept elsewhere: FRAMES, PPC, VARS and the like.
void refreshSystemVariables(Machine& machine);

int peek(Machine& machine, Address address);
/// Gives the step to run next, which a POKE to the program or to NSPPC changes.
Index poke(Machine& machine, Address address, int value);

/// What LOAD ... CODE does.
void writeBlock(Machine& machine, Address address, std::string_view bytes);

/// Serves the few ROM routines that BASIC programs call, and gives what USR returns.
int callRoutine(Machine& machine, int address);

}  // namespace inkey::runtime
