#include "interpreter/number/number.hpp"

#include <cmath>

#include "interpreter/number/arithmetic.hpp"
#include "interpreter/number/floating.hpp"

namespace inkey::number {

void throwTooBig() { throw Error{Error::Kind::tooBig, "the number is beyond the largest possible, about 1.7E+38"}; }

Number Number::nearest(double value) {
    if (!(std::abs(value) < floating::kTooBig)) {
        throwTooBig();
    }
    int exponent = 0;
    const double mantissa = std::rint(std::frexp(value, &exponent) * 0x1p32);
    const double rounded = std::ldexp(mantissa, exponent - 32);
    if (std::abs(rounded) <= kLargestSmall && rounded == std::trunc(rounded)) {
        return small(static_cast<std::int64_t>(rounded));
    }
    return general::limit(floating::bitsOf(rounded));
}

Number Number::fromBytes(const FiveBytes& bytes) {
    if (bytes[0] == 0) {
        const int value = bytes[2] + 256 * bytes[3] - (bytes[1] == 0 ? 0 : 65536);
        return fitsSmall(value) ? small(value) : kSmallMinus65536;
    }
    std::uint64_t packed = 0;
    for (const std::uint8_t byte : bytes) {
        packed = packed << 8 | byte;
    }
    return floating::fromPacked(packed);
}

FiveBytes Number::toBytes() const {
    const auto byte = [](std::int64_t value) { return static_cast<std::uint8_t>(value); };
    if (isSmall() || *this == kSmallMinus65536) {
        return {0, byte(isNegative() ? 0xFF : 0), byte(bits_), byte(bits_ >> 8), 0};
    }
    // The sign takes the place of the mantissa's leading bit.
    const std::uint32_t mantissa = floating::mantissaOf(bits_) - (isNegative() ? 0 : floating::kLeadingBit);
    return {byte(floating::exponentOf(bits_) + floating::kByteBias), byte(mantissa >> 24), byte(mantissa >> 16),
            byte(mantissa >> 8), byte(mantissa)};
}

}  // namespace inkey::number
