// Machine code is written for the original ROM, and the built-in one keeps most of its addresses but not all. What
// is here makes up for that, and does nothing when the user has given an image.
#pragma once

#include "interpreter/runtime/machine.hpp"

namespace inkey::runtime {

/// The loop in which the free ROM waits for LAST K after a prompt, where the original calls WAIT-KEY.
constexpr Address kFreeKeyWait = 0x1903;

bool hasGivenRom(const Machine& machine);

/// For a jump or a call from RAM. Sends it on if the routine has moved, and fails if it is not there at all.
void enterRom(Machine& machine);

/// Fails if there is no image to run.
void requireRom(const Machine& machine);

/// For an interrupt in mode 2 that has just been taken, whose vector may have come from the ROM.
void useOriginalVector(Machine& machine);

/// Traps that then let the ROM go on. The free one knows of no printer, and starts KEY-INPUT a little sooner.
bool notePrinterChannel(Machine& machine);
bool enterFreeKeyInput(Machine& machine);

}  // namespace inkey::runtime
