#include "interpreter/number/text.hpp"

#include <fmt/format.h>

#include <cmath>
#include <cstdlib>

#include "interpreter/number/arithmetic.hpp"

namespace inkey::number {

namespace {

constexpr Number kTen = Number::small(10);
constexpr int kPrintedDigits = 8;
constexpr int kMostLeadingZeros = 4;

Number timesPowerOfTen(Number value, int exponent) {
    Number factor = kTen;
    for (int rest = std::abs(exponent); rest != 0; rest /= 2) {
        if (rest % 2 != 0) {
            value = exponent < 0 ? divide(value, factor) : multiply(value, factor);
        }
        if (rest > 1) {
            factor = multiply(factor, factor);
        }
    }
    return value;
}

/// About how many decimal places `bits` binary places make, without the sign.
int decimalPlaces(int bits) {
    constexpr Number kLog2 = floating::fromPacked(0x7F'1A209A85);
    return static_cast<int>(abs(floor(multiply(Number::small(bits), kLog2))).bits());
}

/// The value 0.digits * 10^point.
struct Digits {
    std::string digits;
    int point = 0;
};

/// A value below one, in units of 2^-32.
std::uint32_t toFixedPoint(Number fraction) {
    return static_cast<std::uint32_t>(std::llround(fraction.toDouble() * 0x1p32));
}

/// Drops trailing zeros too.
void roundDigits(Digits& decimal, bool up) {
    std::string& digits = decimal.digits;
    digits.erase(digits.find_last_not_of(up ? '9' : '0') + 1);
    if (digits.empty()) {
        digits = "1";
        ++decimal.point;
    } else if (up) {
        ++digits.back();
    }
}

/// Scales a positive value until its whole part has at most nine digits; gives the power of ten taken out.
int scaleForPrinting(Number& value) {
    constexpr int kMostWholeBits = 27;
    const int bits = floating::exponentOf(floating::bitsOf(value));
    if (bits > kMostWholeBits) {
        const int places = decimalPlaces(bits) - (kPrintedDigits - 1);
        value = timesPowerOfTen(floor(value), -places);
        return places + scaleForPrinting(value);
    }
    if (bits <= 0) {
        const int places = decimalPlaces(bits + 2);
        value = timesPowerOfTen(value, places);
        return -places;
    }
    return 0;
}

Digits toDecimal(Number value) {
    const int places = scaleForPrinting(value);
    const Number whole = floor(value);
    Digits decimal{whole.isZero() ? "" : std::to_string(static_cast<int>(whole.toDouble()))};
    decimal.point = places + static_cast<int>(decimal.digits.size());
    std::uint32_t fraction = toFixedPoint(subtract(value, whole));
    while (decimal.digits.size() <= kPrintedDigits) {
        const std::uint64_t tenfold = std::uint64_t{fraction} * 10;
        decimal.digits += static_cast<char>('0' + (tenfold >> 32));
        fraction = static_cast<std::uint32_t>(tenfold);
    }
    const bool up = decimal.digits.back() >= '5';
    decimal.digits.pop_back();
    roundDigits(decimal, up);
    return decimal;
}

std::string withPointAfter(std::string digits, std::size_t point) {
    return digits.size() > point ? digits.insert(point, ".") : digits.append(point - digits.size(), '0');
}

std::string layOut(const Digits& decimal) {
    const auto& [digits, point] = decimal;
    if (point > kPrintedDigits || point < -kMostLeadingZeros) {
        return fmt::format("{}E{:+}", withPointAfter(digits, 1), point - 1);
    }
    if (point > 0) {
        return withPointAfter(digits, point);
    }
    return (point == 0 ? "0." : ".") + std::string(-point, '0') + digits;
}

class LiteralReader {
public:
    explicit LiteralReader(std::string_view text) : text_(text) {}

    std::optional<Literal> read() {
        const bool hasWhole = atDigit();
        Number value = readWhole();
        if (accept(".")) {
            if (!hasWhole && !atDigit()) {
                return std::nullopt;
            }
            value = addFraction(value);
        } else if (!hasWhole) {
            return std::nullopt;
        }
        if (accept("eE")) {
            const std::optional<int> exponent = readExponent();
            if (!exponent) {
                return std::nullopt;
            }
            value = timesPowerOfTen(value, *exponent);
        }
        return Literal{value, text_.find_last_not_of(' ', at_ - 1) + 1};
    }

private:
    bool atOneOf(std::string_view characters) const {
        return at_ < text_.size() && characters.find(text_[at_]) != std::string_view::npos;
    }
    bool atDigit() const { return atOneOf("0123456789"); }
    Number takeDigit() { return Number::small(text_[at_++] - '0'); }

    void skipSpaces() {
        while (atOneOf(" ")) {
            ++at_;
        }
    }

    bool accept(std::string_view characters) {
        if (!atOneOf(characters)) {
            return false;
        }
        ++at_;
        skipSpaces();
        return true;
    }

    Number readWhole() {
        Number value;
        while (atDigit()) {
            value = add(takeDigit(), multiply(value, kTen));
        }
        return value;
    }

    Number addFraction(Number value) {
        for (Number place = kOne; atDigit(); skipSpaces()) {
            place = divide(place, kTen);
            value = add(value, multiply(takeDigit(), place));
        }
        return value;
    }

    std::optional<int> readExponent() {
        constexpr int kLargestExponent = 63;  // The next would need 10^64 as a factor.
        const bool negative = atOneOf("-");
        accept("+-");
        if (!atDigit()) {
            return std::nullopt;
        }
        const double size = readWhole().toDouble();
        if (size > kLargestExponent) {
            throw Error{Error::Kind::tooBig, "the number after E cannot be beyond 63"};
        }
        return static_cast<int>(negative ? -size : size);
    }

    std::string_view text_;
    std::size_t at_ = 0;
};

}  // namespace

std::string toText(Number number) {
    if (number.isSmall()) {
        return std::to_string(number.bits());
    }
    if (number == kSmallMinus65536) {
        return "-1E-38";  // What the ROM's scaling makes of a size of zero.
    }
    return (number.isNegative() ? "-" : "") + layOut(toDecimal(abs(number)));
}

std::optional<Literal> readLiteral(std::string_view text) { return LiteralReader(text).read(); }

}  // namespace inkey::number
