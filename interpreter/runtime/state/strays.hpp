// SCREEN$, and STR$ of a fraction, leave a stray entry on the ROM's calculator stack, under their result. Whatever
// next takes several operands from the stack gets the stray in place of an earlier one, which is left as a stray in
// its turn. inkey keeps no such stack, but only the strays. nodes/stacking.hpp has what works on them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "interpreter/number/number.hpp"

namespace inkey::runtime {

struct Stray {
    enum class Cause : std::uint8_t { str, screen };

    number::Number number;  ///< An entry has no type, so a string's five bytes are a number too.
    std::optional<std::string> text;
    Cause cause = Cause::str;

    bool operator==(const Stray&) const = default;
};

struct Strays {
    /// How many there would be if no statement cleared them, so one comparison tells whether an operand left any.
    std::size_t height = 0;
    std::vector<Stray> entries;
    std::uint64_t owner = 0;  ///< Machine::statements as the entries were left.

    bool operator==(const Strays&) const = default;
};

}  // namespace inkey::runtime
