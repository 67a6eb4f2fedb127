// Writes into the 64K what inkey keeps outside it. That is done only when something looks, and never while
// machine code runs, since the 64K is then the truth.
#pragma once

#include "interpreter/runtime/machine.hpp"

namespace inkey::runtime {

/// Brings up to date the system variables that only mirror state kept elsewhere: FRAMES, PPC, VARS and the like.
void refreshSystemVariables(Machine& machine);

/// Those, the variables, the command and the GO SUB stack. CH ADD is put at the end of the running statement.
LaidOut layOutBasic(Machine& machine);

/// Just enough for these bytes to be read.
void layOutRange(Machine& machine, int address, int length);

/// Whether this address is in something that has to be laid out: the variables, the command or the stack.
bool isLaidOutOnDemand(const Machine& machine, int address);

}  // namespace inkey::runtime
