// Putting an edited program in place of the one that is running.
#pragma once

#include <string>
#include <vector>

#include "interpreter/runtime/machine.hpp"
#include "interpreter/syntax/program.hpp"

namespace inkey::debug {

/// For a machine that is between statements, or has ended. Its variables, screen and memory stay. The next
/// statement, each GO SUB and FOR that is waiting, and the DATA pointer are found again in the new program.
/// Gives a sentence for each that has gone.
std::vector<std::string> swapProgram(runtime::Machine& machine, const syntax::Program& program);

}  // namespace inkey::debug
