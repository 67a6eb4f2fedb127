#include "interpreter/number/arithmetic.hpp"

#include <cmath>

namespace inkey::number {
namespace general {

using namespace floating;

namespace {

/// The first 53 bits of `magnitude * 2^exponent`, with no rounding.
Bits leadingBits(std::uint64_t magnitude, int exponent, Bits sign) {
    constexpr int kBitsBeyondDouble = 11;
    const int excess = std::max(0, kBitsBeyondDouble - std::countl_zero(magnitude));
    return scaled(bitsOf(static_cast<double>(magnitude >> excess)), exponent + excess) | (sign & kSignBit);
}

/// The ROM notices underflow before it rounds.
Number limitRounded(Bits exact, Bits rounded) {
    return limit(std::abs(valueOf(exact)) < kSmallest ? exact : rounded);
}

}  // namespace

[[gnu::noinline]] Number limit(Bits result) {
    const double size = std::abs(valueOf(result));
    if (size >= kTooBig) {
        throwTooBig();
    }
    if (size < kSmallest / 2) {
        return {};
    }
    return numberOf(size < kSmallest ? bitsOf(kSmallest) | (result & kSignBit) : result);
}

Number sum(Number a, Number b) {
    if (a != kSmallMinus65536 && b != kSmallMinus65536) {
        return limit(floating::sum(bitsOf(a), bitsOf(b)));
    }
    // It is -65536 while the sum stays small, and otherwise zero.
    const Number other = a == kSmallMinus65536 ? b : a;
    if (!other.isSmall() || other.isNegative()) {
        return limit(bitsOf(other));
    }
    return other.isZero() ? kSmallMinus65536 : Number::small(other.bits() - Number::kLargestSmall - 1);
}

Number product(Bits a, Bits b) {
    if (valueOf(a) == 0 || valueOf(b) == 0) {
        return {};
    }
    const std::uint64_t magnitude = std::uint64_t{mantissaOf(a)} * mantissaOf(b);
    const Bits exact = leadingBits(magnitude, exponentOf(a) + exponentOf(b) - 64, a ^ b);
    return limitRounded(exact, roundedHalfAway(exact));
}

Number quotient(Bits a, Bits b) {
    if (valueOf(b) == 0) {
        throw Error{Error::Kind::tooBig, "division by zero"};
    }
    if (valueOf(a) == 0) {
        return {};
    }
    const std::uint64_t magnitude = (std::uint64_t{mantissaOf(a)} << 32) / mantissaOf(b);
    const Bits exact = leadingBits(magnitude, exponentOf(a) - exponentOf(b) - 32, a ^ b);
    return limitRounded(exact, roundedQuotient(exact, a, b));
}

double difference(Bits a, Bits b) {
    const Number result = floating::add(numberOf(a), negate(numberOf(b)));
    return result == kSmallMinus65536 ? -1 : result.toDouble();
}

Number nearestWhole(Number a) { return a == kSmallMinus65536 ? a : floor(number::add(a, kHalf)); }

}  // namespace general

// The ROM drops the fraction, and takes 1 away if that made a difference. So it makes the small form of -65536 in
// either step, and after the first it finds a difference and takes 1 from what it now reads as zero.
std::optional<Number> faultyFloor(Number a) {
    const double value = a == kSmallMinus65536 ? -65536 : a.toDouble();
    if (value >= -65535 || value <= -65537) {
        return std::nullopt;
    }
    return value > -65536 ? kSmallMinus65536 : floating::numberOf(-1.0);
}

}  // namespace inkey::number
