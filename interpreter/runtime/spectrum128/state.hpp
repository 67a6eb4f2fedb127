// What a 128K has beyond a 48K, other than its banks of memory.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "interpreter/tape/blocks.hpp"
#include "screen/sound/chip_registers.hpp"

namespace inkey::runtime {

class Tune;

/// The PLAY that is under way, if any. Copies of a machine share it, and it is compared by value.
struct SharedTune {
    std::shared_ptr<const Tune> tune;

    bool operator==(const SharedTune& other) const;
};

struct Spectrum128 {
    bool isPresent = false;     ///< The machine is a 128K.
    bool runsBasic128 = false;  ///< Until SPECTRUM, which leaves it in 48 BASIC with its sound chip.
    std::uint8_t paging = 0;    ///< What port 32765 last took.
    std::uint8_t selectedRegister = 0;
    screen::ChipRegisters chip;
    SharedTune playing;
    std::vector<tape::Header> catalogue;  ///< The RAM disc's files, in the order in which they lie in its banks.

    bool operator==(const Spectrum128&) const = default;
};

}  // namespace inkey::runtime
