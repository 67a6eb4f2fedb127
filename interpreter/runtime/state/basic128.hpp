// What 128 BASIC keeps beyond the 48K's.
#pragma once

#include <memory>
#include <vector>

#include "interpreter/tape/blocks.hpp"

namespace inkey::runtime {

class Tune;

/// The PLAY that is under way, if any. Copies of a machine share it, and it is compared by value.
struct SharedTune {
    std::shared_ptr<const Tune> tune;

    bool operator==(const SharedTune& other) const;
};

struct Spectrum128 {
    bool runsBasic128 = false;  ///< Until SPECTRUM, which leaves it in 48 BASIC with its sound chip.
    SharedTune playing;
    std::vector<tape::Header> catalogue;  ///< The RAM disc's files, in the order in which they lie in its banks.

    bool operator==(const Spectrum128&) const = default;
};

}  // namespace inkey::runtime
