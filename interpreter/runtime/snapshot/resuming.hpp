// Going on from an emulator's snapshot. The ROM that was running is not here to finish its work, so its stack is
// read to learn what BASIC was doing.
#pragma once

#include "interpreter/runtime/machine.hpp"
#include "interpreter/tape/snapshot.hpp"

namespace inkey::runtime {

/// For a machine that has been given the snapshot's program.
void resumeSnapshot(Machine& machine, const tape::Snapshot& saved);

}  // namespace inkey::runtime
