#pragma once

#include <compare>
#include <cstdint>

namespace inkey::runtime {

/// A statement as a Spectrum names it, such as 10:2.
struct Place {
    /// What the ROM keeps as the number of a line that is run at once. Reports show it as 0.
    static constexpr int kDirectLine = 65534;

    int line = kDirectLine;
    int statement = 1;

    bool isDirect() const { return line == kDirectLine; }
    bool operator==(const Place&) const = default;
};

/// A statement's position in Code::steps.
using Index = std::uint32_t;

/// A variable's position in Variables.
using Slot = std::uint32_t;

}  // namespace inkey::runtime
