// Routines of the original ROM that the free one lacks. It has other code at their addresses, so unlike a takeover
// a stand-in serves only a jump or a call from RAM.
#pragma once

#include "interpreter/runtime/machine.hpp"

namespace inkey::runtime {

/// Does the routine that the Z80 has come to, if it is one of them.
bool standInForRoutine(Machine& machine);

}  // namespace inkey::runtime
