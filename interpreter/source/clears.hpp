// Where a program's own CLEARs put the stack, which its parts have to keep away from.
#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "interpreter/syntax/program.hpp"
#include "interpreter/tape/preload.hpp"

namespace inkey::source {

/// A CLEAR with a constant address, which moves the stack to below there.
struct Clear {
    std::size_t line = 0;
    std::size_t offset = 0;
    std::size_t ramtop = 0;

    bool putsStackOn(const tape::Part& part, std::size_t depth) const {
        return part.overlaps(ramtop - std::min(ramtop, depth), ramtop + 1);
    }
};

std::vector<Clear> clearsIn(const syntax::Program& program);

/// The highest that is free, so that BASIC loses the least and a CLEAR of the program's own is below it.
/// Throws std::length_error if there is none.
std::size_t addressForFont(std::size_t size, const tape::Preload& preload, const std::vector<Clear>& clears);

}  // namespace inkey::source
