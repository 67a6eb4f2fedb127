// PLAY on a machine. The statement stops part-way at each frame, so that a tune can be shown, stepped and broken
// into.
#pragma once

#include <string>
#include <vector>

#include "interpreter/runtime/machine.hpp"

namespace inkey::runtime {

/// Both give the step to run next.
Index startPlaying(Machine& machine, std::vector<std::string> strings);
Index goOnPlaying(Machine& machine, const Suspension& ended);

/// For BREAK. Gives false if nothing was playing.
bool stopPlaying(Machine& machine);

}  // namespace inkey::runtime
