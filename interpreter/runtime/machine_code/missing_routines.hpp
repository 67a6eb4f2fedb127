// Traps that do the routines of the original ROM that the free one lacks.
#pragma once

#include "interpreter/runtime/machine.hpp"

namespace inkey::runtime {

bool stackScreenCharacter(Machine& machine);
bool stackScreenCharacterFromStack(Machine& machine);
bool measureMemoryInUse(Machine& machine);
bool printScreen(Machine& machine);
bool printBuffer(Machine& machine);
bool clearPrinterBuffer(Machine& machine);

}  // namespace inkey::runtime
