#include "interpreter/number/rounded.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <locale>
#include <sstream>

#include "interpreter/number/arithmetic.hpp"
#include "interpreter/number/functions.hpp"

namespace inkey::number {
namespace {

/// `value` has been rounded once, and falls short of the truth by something with the sign of `shortfall`. Making
/// its last bit odd keeps the second rounding from seeing a tie where there is none.
Number nearestToTruth(double value, double shortfall) {
    const bool isEven = std::bit_cast<std::uint64_t>(value) % 2 == 0;
    return Number::nearest(shortfall != 0 && isEven ? std::nextafter(value, shortfall * HUGE_VAL) : value);
}

std::size_t decimalLength(std::string_view text) {
    const auto isAt = [&](std::size_t at, std::string_view any) {
        return at < text.size() && any.find(text[at]) != std::string_view::npos;
    };
    const auto pastDigits = [&](std::size_t at) {
        return std::min(text.find_first_not_of("0123456789", at), text.size());
    };
    const std::size_t whole = pastDigits(0);
    const std::size_t mantissa = isAt(whole, ".") ? pastDigits(whole + 1) : whole;
    if (whole == 0 && mantissa <= 1) return 0;
    if (!isAt(mantissa, "eE")) return mantissa;
    const std::size_t exponent = mantissa + (isAt(mantissa + 1, "+-") ? 2 : 1);
    return pastDigits(exponent) > exponent ? pastDigits(exponent) : mantissa;
}

}  // namespace

// libc++ has no from_chars for a double, and strtod follows the locale of whoever embeds the library.
std::optional<Decimal> readDecimal(std::string_view text) {
    Decimal decimal{0, decimalLength(text)};
    if (decimal.length == 0) return std::nullopt;
    std::istringstream digits{std::string(text.substr(0, decimal.length))};
    digits.imbue(std::locale::classic());
    digits >> decimal.value;
    return decimal;
}

std::optional<Literal> roundedLiteral(std::string_view text) {
    const std::optional<Decimal> decimal = readDecimal(text);
    if (!decimal) return std::nullopt;
    return Literal{Number::nearest(decimal->value), decimal->length};
}

Number roundedQuotient(Number dividend, Number divisor) {
    if (divisor.isZero()) return divide(dividend, divisor);  // For its error.
    const double quotient = dividend.toDouble() / divisor.toDouble();
    const double remainder = std::fma(-quotient, divisor.toDouble(), dividend.toDouble());
    return nearestToTruth(quotient, divisor.isNegative() ? -remainder : remainder);
}

Number roundedPower(Number base, Number exponent) {
    if (base.isZero()) return power(base, exponent);
    const double result = std::pow(base.toDouble(), exponent.toDouble());
    if (std::isnan(result))
        throw Error{Error::Kind::invalidArgument, "a negative number can be raised only to a whole power"};
    return Number::nearest(result);
}

Number roundedSqr(Number x) {
    if (x.isNegative()) return sqr(x);  // For its error.
    const double root = std::sqrt(x.toDouble());
    return nearestToTruth(root, std::fma(-root, root, x.toDouble()));
}

}  // namespace inkey::number
