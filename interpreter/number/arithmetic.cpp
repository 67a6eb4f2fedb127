#include "interpreter/number/arithmetic.hpp"

#include <cmath>

namespace inkey::number::general {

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

Number product(Bits a, Bits b) {
    if (a == 0 || b == 0) {
        return {};
    }
    const std::uint64_t magnitude = std::uint64_t{mantissaOf(a)} * mantissaOf(b);
    const Bits exact = leadingBits(magnitude, exponentOf(a) + exponentOf(b) - 64, a ^ b);
    return limitRounded(exact, roundedHalfAway(exact));
}

Number quotient(Bits a, Bits b) {
    if (b == 0) {
        throw Error{Error::Kind::tooBig, "division by zero"};
    }
    if (a == 0) {
        return {};
    }
    const std::uint64_t magnitude = (std::uint64_t{mantissaOf(a)} << 32) / mantissaOf(b);
    const Bits exact = leadingBits(magnitude, exponentOf(a) - exponentOf(b) - 32, a ^ b);
    return limitRounded(exact, roundedQuotient(exact, a, b));
}

double difference(Bits a, Bits b) { return floating::add(a, b == 0 ? b : b ^ kSignBit).toDouble(); }

Number nearestWhole(Number a) { return floor(add(a, kHalf)); }

}  // namespace inkey::number::general
