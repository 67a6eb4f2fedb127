// The free ROM as machine code sees it. Code reads the original's tables by their addresses, so they are put there,
// in the room left by the parts of the free ROM that inkey never runs.
#pragma once

#include "interpreter/runtime/state/rom.hpp"

namespace inkey::runtime {

/// Null if this build has no ROM.
const Rom* rearrangedFreeRom();

}  // namespace inkey::runtime
