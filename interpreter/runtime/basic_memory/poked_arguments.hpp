// While DEFADD points to a list of arguments, the ROM looks there for a name before it looks among the variables.
// Programs POKE it to make a string out of any bytes of memory, and so to copy them with LET.
#pragma once

#include "interpreter/runtime/nodes/node.hpp"

namespace inkey::runtime {

inline bool hasPokedArguments(const Machine& machine) { return machine.memory.byte(sys::kDefadd + 1) != 0; }

/// Machine::current with those names bound to the list, to be run once. Null if the usual nodes will do.
ActionPtr bindToPokedArguments(Machine& machine);

}  // namespace inkey::runtime
