// Correctly rounded literals, powers and roots, for the Microsoft dialect.
#pragma once

#include <optional>
#include <string_view>

#include "interpreter/number/number.hpp"
#include "interpreter/number/text.hpp"

namespace inkey::number {

/// Reads the longest unsigned literal that starts `text`: a space ends it, and "1ELSE" gives 1.
/// Gives nothing if there is none, and throws if it is too big.
std::optional<Literal> roundedLiteral(std::string_view text);

/// A negative base may have a whole exponent.
Number roundedPower(Number base, Number exponent);
Number roundedSqr(Number x);

}  // namespace inkey::number
