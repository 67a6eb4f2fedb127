// How far the ROM had come with the program, told from CH ADD and from its stack.
#pragma once

#include <cstddef>

#include "interpreter/runtime/machine.hpp"

namespace inkey::runtime::snapshot {

struct StatementPoint {
    Index step = 0;
    std::size_t item = 0;  ///< Of a PRINT, an INPUT or a READ.
};

/// Also undoes, or completes, what the statement there has half done. The machine has taken BASIC from its memory,
/// and `hasFinishedWork` is what finishRomWork gave.
StatementPoint findStatementPoint(Machine& machine, bool hasFinishedWork);

}  // namespace inkey::runtime::snapshot
