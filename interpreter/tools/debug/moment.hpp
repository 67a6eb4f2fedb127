#pragma once

#include <cstdint>

#include "interpreter/runtime/machine.hpp"

namespace inkey::debug {

/// A time in a run: how many statements and Z80 instructions have been started.
using Moment = std::uint64_t;

inline Moment momentOf(const runtime::Machine& machine) { return machine.statements + machine.instructions; }

/// For a cell that has been drawn.
inline Moment momentBefore(const runtime::DrawnBy& drawn) {
    return drawn.statementCount + drawn.instructionCount - 1;
}

}  // namespace inkey::debug
