// Working in long double leaves a second rounding too little room to matter.
#include "interpreter/number/rounded.hpp"

#include <charconv>
#include <cmath>

#include "interpreter/number/functions.hpp"

namespace inkey::number {

namespace {

/// For a literal beyond even a long double: whether it is tiny rather than huge.
bool isVanishing(std::string_view literal) {
    if (literal.find_first_of("eE") != std::string_view::npos) {
        return literal.find('-') != std::string_view::npos;
    }
    return literal[literal.find_first_not_of('0')] == '.';
}

}  // namespace

std::optional<Literal> roundedLiteral(std::string_view text) {
    // from_chars may copy all that it is given, and would take a sign or "inf".
    text = text.substr(0, text.find_first_not_of("0123456789.eE+-"));
    long double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error == std::errc::invalid_argument || text.starts_with('-')) {
        return std::nullopt;
    }
    const auto length = static_cast<std::size_t>(end - text.data());
    if (error == std::errc::result_out_of_range && !isVanishing(text.substr(0, length))) {
        throwTooBig();
    }
    return Literal{Number::nearest(value), length};
}

Number roundedPower(Number base, Number exponent) {
    if (base.isZero()) {
        return power(base, exponent);
    }
    const long double result = std::pow(static_cast<long double>(base.toDouble()), exponent.toDouble());
    if (std::isnan(result)) {
        throw Error{Error::Kind::invalidArgument, "a negative number can be raised only to a whole power"};
    }
    return Number::nearest(result);
}

Number roundedSqr(Number x) {
    if (x.isNegative()) {
        return sqr(x);  // For its error.
    }
    return Number::nearest(std::sqrt(static_cast<long double>(x.toDouble())));
}

}  // namespace inkey::number
