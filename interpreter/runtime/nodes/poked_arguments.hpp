// While DEFADD points to a list of arguments, the ROM looks there for a name before it looks among the variables.
// Programs POKE it to make a string out of any bytes of memory, and so to copy them with LET.
#pragma once

#include "interpreter/runtime/basic/node.hpp"

namespace inkey::runtime {

inline bool hasPokedArguments(const Machine& machine) { return machine.memory.byte(sys::kDefadd + 1) != 0; }

/// Runs Machine::current alone, with any such names bound to the list, and gives the step to run next.
Index runCurrent(Machine& machine);

}  // namespace inkey::runtime
