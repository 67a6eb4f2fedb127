// Switching on, and putting a program in.
#pragma once

#include <string>

#include "interpreter/runtime/machine.hpp"
#include "interpreter/syntax/program.hpp"

namespace inkey::runtime {

/// Wipes the program, the variables and the screen, and sets the system variables as the ROM does.
void restart(Machine& machine, Restart kind);

/// Makes this the program and keeps the variables. Loops, subroutines and the running statement are found again
/// by line and statement. It may be called from a statement, whose own code lives until it returns.
void replaceProgram(Machine& machine, syntax::Program program, std::string directLine);

/// Follows a change to the program area.
void reparseProgram(Machine& machine);

/// With whatever has been POKEd into it.
syntax::Program currentProgram(const Machine& machine);
/// The program area, as SAVE writes it.
std::string programArea(const Machine& machine);

/// What CLEAR and RUN share. A `ramtop` of zero leaves it where it is.
void clear(Machine& machine, int ramtop);

void restoreData(Machine& machine, int lineNumber);

}  // namespace inkey::runtime
