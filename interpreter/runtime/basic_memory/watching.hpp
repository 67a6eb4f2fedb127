// The slower way to run a statement, for a program that looks at memory. It keeps the system variables that only
// such a program could miss, and obeys a DEFADD that has been POKEd.
#pragma once

#include "interpreter/runtime/machine.hpp"
#include "interpreter/syntax/program.hpp"

namespace inkey::runtime {

/// Whether a line calls machine code or names one of those system variables. A program that works out such an
/// address is watched from its first look.
bool needsWatching(std::string_view line);

/// Runs Machine::current, and gives the step to run next.
Index runWatched(Machine& machine);

/// Points DEST and STRLEN to what was assigned to last.
void layOutDestination(Machine& machine);

}  // namespace inkey::runtime
