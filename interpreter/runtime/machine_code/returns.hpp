// The ways from machine code back into BASIC. Each is a place in the ROM, and gives false if the Z80 is only
// passing through it.
#pragma once

#include "interpreter/runtime/machine.hpp"

namespace inkey::runtime {

bool returnFromUsr(Machine& machine);
/// For code that has dropped the return to STACK-BC, and stacked a result of its own.
bool returnStackedValue(Machine& machine);
/// From an interrupt routine or a channel's.
bool returnToStatement(Machine& machine);

/// At any of the entries of the ROM's statement loop.
bool goOnInBasic(Machine& machine);
bool showReport(Machine& machine);
bool returnToEditor(Machine& machine);

}  // namespace inkey::runtime
