// Numbers to and from decimal text, with the ROM's roundings.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "interpreter/number/number.hpp"

namespace inkey::number {

/// What PRINT and STR$ give.
std::string toText(Number number);

struct Literal {
    Number value;
    std::size_t length;  ///< Without trailing spaces.
};

/// Reads the unsigned decimal literal that starts `text`. Spaces may stand after the point, the fraction's digits,
/// the E and its sign. Gives nothing if it is malformed ("." or "1e"), and throws if it is too big.
std::optional<Literal> readLiteral(std::string_view text);

}  // namespace inkey::number
