// The places in the ROM, whichever image it is, where inkey does the work itself: those that lead back to BASIC,
// and those that must share their state with it, such as printing and the keyboard.
#pragma once

#include "interpreter/runtime/z80/cpu.hpp"

namespace inkey::runtime {

const z80::RomAddresses& takenOver();

/// Does the routine that the Z80 has come to, and gives false if the ROM's own code is to run.
bool takeOver(Machine& machine);

}  // namespace inkey::runtime
