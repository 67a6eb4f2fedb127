// How much of the host's memory a copy of a machine takes, for whoever keeps many of them.
#pragma once

#include <cstddef>

#include "interpreter/runtime/machine.hpp"

namespace inkey::driver {

constexpr std::size_t kLeastFootprint =
    sizeof(runtime::Machine) + runtime::Memory::kSize + screen::kCells * sizeof(runtime::DrawnBy);

/// In bytes, and without the code and the tape, which copies share.
std::size_t footprintOf(const runtime::Machine& machine);

}  // namespace inkey::driver
