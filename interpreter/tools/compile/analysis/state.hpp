// What is known of the variables at one point of the program.
#pragma once

#include <algorithm>
#include <bitset>
#include <cstdint>
#include <limits>
#include <vector>

#include "interpreter/tools/compile/model/range.hpp"

namespace inkey::compile {

/// Some of a variable's FORs, by their order. Past 64 they share bits, and the first and the last tell them apart.
struct Loops {
    std::uint64_t bits = 0;
    int first = std::numeric_limits<int>::max();
    int last = -1;

    static Loops only(int loop) { return {std::uint64_t{1} << loop % 64, loop, loop}; }
    bool has(int loop) const { return (bits & only(loop).bits) != 0; }
    Loops operator|(const Loops& other) const {
        return {bits | other.bits, std::min(first, other.first), std::max(last, other.last)};
    }
    bool operator==(const Loops&) const = default;
};

struct Cell {
    /// Of a number, or of a string's length. An array's only tells whether it may exist.
    Range range;
    Loops loops;  ///< Those that may be the last to have run.
    bool mayBeUnset = true;
    bool mayLackLoop = true;
    bool mayHaveChanged = false;  ///< Since the GO SUB that is running.

    bool operator==(const Cell&) const = default;
};

/// A bit for each subroutine that may be the one running, and bit 0 for none. Past 1023 they share bits.
using Routines = std::bitset<1024>;

struct State {
    std::vector<Cell> cells;  ///< One for each variable, and a last for the item of DATA that READ takes next.
    Routines routines = 1;

    /// Takes in another way of coming here, and tells whether that adds anything.
    bool merge(const State& other) {
        bool hasGrown = (other.routines & ~routines).any();
        routines |= other.routines;
        const Cell* added = other.cells.data();
        for (Cell& cell : cells) {
            const Cell old = cell;
            cell = {either(old.range, added->range), old.loops | added->loops, old.mayBeUnset || added->mayBeUnset,
                    old.mayLackLoop || added->mayLackLoop, old.mayHaveChanged || added->mayHaveChanged};
            hasGrown = hasGrown || cell != old;
            ++added;
        }
        return hasGrown;
    }
};

}  // namespace inkey::compile
