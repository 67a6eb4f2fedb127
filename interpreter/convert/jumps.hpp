// Finds the line numbers that a program refers to.
#pragma once

#include <vector>

#include "interpreter/program/facts.hpp"

namespace inkey::convert {

struct Jump {
    enum class Kind {
        written,   ///< The span is that of the number, with any hidden number.
        computed,  ///< The number is not there to be changed.
        unparsed,  ///< A statement that does not parse, and so may hold a jump.
    };
    Kind kind = Kind::written;
    syntax::Span span;
    int target = 0;
};

/// For each line, in the order of its text. The 500 of LET walk=500 counts, if walk is used for nothing but jumps.
std::vector<std::vector<Jump>> findJumps(const program::Facts& facts);

}  // namespace inkey::convert
