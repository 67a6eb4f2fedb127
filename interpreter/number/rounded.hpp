// Correctly rounded literals, quotients, powers and roots, for the Microsoft dialect.
#pragma once

#include <optional>
#include <string_view>

#include "interpreter/number/number.hpp"
#include "interpreter/number/text.hpp"

namespace inkey::number {

struct Decimal {
    double value;  ///< Zero if it is too small for a double, and huge if it is too large.
    std::size_t length;
};

/// Reads the longest unsigned decimal that starts `text`, whatever the locale. Gives nothing if there is none.
std::optional<Decimal> readDecimal(std::string_view text);

/// Reads the longest unsigned literal that starts `text`: a space ends it, and "1ELSE" gives 1.
/// Gives nothing if there is none, and throws if it is too big.
std::optional<Literal> roundedLiteral(std::string_view text);

Number roundedQuotient(Number dividend, Number divisor);
/// A negative base may have a whole exponent.
Number roundedPower(Number base, Number exponent);
Number roundedSqr(Number x);

}  // namespace inkey::number
