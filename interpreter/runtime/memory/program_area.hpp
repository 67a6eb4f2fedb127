// The program as it lies in the 64K, and what follows from changing it.
#pragma once

#include <string>
#include <string_view>

#include "interpreter/runtime/machine.hpp"
#include "interpreter/syntax/program.hpp"

namespace inkey::runtime {

/// The ROM takes a line with this number, or a higher one, for the end of the program.
constexpr int kNoLineFrom = 16384;

/// Makes this the program and keeps the variables. Loops, subroutines and the running statement are found again
/// by line and statement. It may be called from a statement, whose own code lives until it returns.
void replaceProgram(Machine& machine, const syntax::Program& program, std::string directLine);

/// For a program that has just been loaded from these bytes. They may hide machine code past its last line, or give
/// a line a false length, and memory must hold them just as they are.
void keepStoredLines(Machine& machine, std::string_view bytes);

/// Follows a change to the program area.
void reparseProgram(Machine& machine);
/// The same, with another direct command.
void replaceCommand(Machine& machine, std::string directLine);
/// Programs keep data in remarks, and a change to this offset in the program then changes nothing that runs.
bool isInRemark(const Code& code, std::size_t offset);

/// With whatever has been POKEd into it.
syntax::Program currentProgram(const Machine& machine);
/// The program area, as SAVE writes it.
std::string programArea(const Machine& machine);

}  // namespace inkey::runtime
