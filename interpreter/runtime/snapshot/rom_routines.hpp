// Going on with a routine that the original ROM had begun, in the ROM that inkey has.
#pragma once

#include "interpreter/runtime/machine.hpp"

namespace inkey::runtime::snapshot {

/// Points the Z80 and its return addresses to where the built-in ROM does the same work. Gives false if some of
/// that work has no such place.
bool moveToOwnRom(Machine& machine);

/// Runs the Z80 to the end of any work that cannot be begun again, such as a scroll or the storing of a string.
/// Gives false, and changes nothing, if there is none or it does not end.
bool finishRomWork(Machine& machine);

/// The same for a routine of interrupt mode 2, which ends by returning to the ROM.
bool finishOwnInterrupt(Machine& machine);

/// Whether the current channel is between a control code and its operands.
bool awaitsOperand(const Memory& memory);

}  // namespace inkey::runtime::snapshot
