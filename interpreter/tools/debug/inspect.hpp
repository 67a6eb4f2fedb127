// Reading a stopped machine. Its variables are outside its memory while BASIC runs, and inside while machine code
// does; these read whichever is true. All the text is printable UTF-8.
#pragma once

#include <string_view>
#include <vector>

#include "interpreter/tools/debug/values.hpp"

namespace inkey::debug {

/// The statement that is about to run, or that is waiting, or that machine code has broken into, or that ended the
/// run.
runtime::Index currentStep(const runtime::Machine& machine);

/// A line that does not exist means the next one, as it does to GO TO. Throws UserError.
runtime::Place statementAt(const runtime::Machine& machine, runtime::Place place);

runtime::Variables variablesOf(const runtime::Machine& machine);
runtime::Memory memoryOf(const runtime::Machine& machine);

/// Any expression, an array's name or a system variable's. It leaves no trace. Throws UserError.
Shown evaluate(const runtime::Machine& machine, std::string_view expression);

/// In the order that they were made.
std::vector<Shown> showVariables(const runtime::Machine& machine);
/// Row by row, for the name of one of those: at most `count` from `first`.
std::vector<Shown> showElements(const runtime::Machine& machine, std::string_view array, std::size_t first,
                                std::size_t count);
std::vector<Shown> showSystemVariables(const runtime::Machine& machine);

}  // namespace inkey::debug
