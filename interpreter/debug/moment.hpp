#pragma once

#include <cstdint>

#include "interpreter/runtime/machine.hpp"

namespace inkey::debug {

/// A time in a run: how many statements have been started.
using Moment = std::uint64_t;

inline Moment momentOf(const runtime::Machine& machine) { return machine.statements; }

}  // namespace inkey::debug
