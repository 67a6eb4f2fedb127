// The floating form as the bits of a double: 32 bits of mantissa, then 21 spare bits that are zero.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "interpreter/number/number.hpp"

namespace inkey::number::floating {

using Bits = std::uint64_t;

constexpr int kSpareBits = 21;
constexpr int kExponentShift = 52;
constexpr Bits kLastPlace = Bits{1} << kSpareBits;
constexpr Bits kHalfPlace = kLastPlace / 2;
constexpr Bits kExponentUnit = Bits{1} << kExponentShift;
constexpr Bits kSignBit = Bits{1} << 63;
constexpr Bits kExponentMask = kSignBit - kExponentUnit;
constexpr std::uint32_t kLeadingBit = 1U << 31;

constexpr double kSmallest = 0x1p-128;
constexpr double kTooBig = 0x1p127;
/// What the ROM adds to an exponent to make its byte.
constexpr int kByteBias = 128;

constexpr Bits bitsOf(double value) { return std::bit_cast<Bits>(value); }
constexpr Bits bitsOf(Number number) {
    if (number.isSmall()) [[unlikely]] {
        return bitsOf(number.toDouble());
    }
    return number.bits();
}
constexpr double valueOf(Bits bits) { return std::bit_cast<double>(bits); }
constexpr Number numberOf(Bits bits) { return Number::fromBits(static_cast<std::int64_t>(bits)); }

/// The value must be in range and have no more than 32 bits.
constexpr Number numberOf(double value) { return numberOf(bitsOf(value)); }

/// A value is mantissa / 2^32 * 2^exponent.
constexpr std::uint32_t mantissaOf(Bits bits) {
    return static_cast<std::uint32_t>(bits >> kSpareBits) | kLeadingBit;
}
constexpr int exponentOf(Bits bits) { return static_cast<int>((bits & kExponentMask) >> kExponentShift) - 1022; }

/// Times 2^places, for a value other than zero.
constexpr Bits scaled(Bits bits, int places) { return bits + static_cast<Bits>(places) * kExponentUnit; }

/// The ROM's five bytes, written as one integer such as 0x81'490FDAA2.
constexpr Number fromPacked(std::uint64_t bytes) {
    const Bits sign = (bytes & kLeadingBit) << 32;
    const Bits fraction = (bytes & (kLeadingBit - 1)) << kSpareBits;
    return numberOf(sign | scaled(bitsOf(0.5) | fraction, static_cast<int>(bytes >> 32) - kByteBias));
}

/// Whether least <= |value| < limit, in one comparison.
constexpr bool sizeWithin(Bits bits, double least, double limit) {
    return (bits << 1) - (bitsOf(least) << 1) < (bitsOf(limit) - bitsOf(least)) << 1;
}

/// False for zero too.
constexpr bool inRange(Bits bits) { return sizeWithin(bits, kSmallest, kTooBig); }

// `auto` is Bits or a vector of them.
constexpr auto truncated(auto bits) { return bits & ~(kLastPlace - 1); }
constexpr Bits roundedHalfAway(Bits bits) { return truncated(bits + kHalfPlace); }
constexpr Bits roundedHalfUp(Bits bits) { return truncated(bits + kHalfPlace - (bits >> 63)); }
/// A hair nearer plus infinity, so that the processor's rounding breaks a tie as the ROM does.
constexpr Bits nudgedUp(Bits bits) { return bits + (static_cast<std::int64_t>(bits) >> 63 | 1); }
/// Adding this value pushes out of a double all that lies below the last place of a number with the given exponent
/// bits.
constexpr auto pivotFor(auto exponent) { return exponent + (kSpareBits * kExponentUnit + kExponentUnit / 2); }

constexpr double pivotOf(double value) { return valueOf(pivotFor(bitsOf(value) & kExponentMask)); }

/// The ROM's sum, whatever its range: the smaller operand is rounded to the last place of the larger.
/// Neither may be minus zero.
constexpr Bits sum(Bits a, Bits b) {
    const double pivot = valueOf(pivotFor(std::max(a & kExponentMask, b & kExponentMask)));
    return roundedHalfUp(bitsOf((valueOf(nudgedUp(a)) + pivot) + (valueOf(nudgedUp(b)) - pivot)));
}

/// The ROM's x - c, sooner, for a power of two c and an x from -c to 2^31 c, where only x can need rounding.
constexpr double lessPowerOfTwo(Bits x, double c) { return (valueOf(nudgedUp(x)) + pivotOf(c)) - (pivotOf(c) + c); }

/// Whether it lies half-way between two numbers.
constexpr bool isTie(Bits bits) { return ((bits + kHalfPlace) & (kLastPlace - 1)) == 0; }

/// Whether the double `quotient` may have been rounded up to its first 33 bits. Multiplying back then
/// overshoots the dividend, whose low bits are zero, by a little.
constexpr bool quotientMayHaveCarried(Bits quotient, Bits divisor) {
    constexpr std::uint32_t kLargestOvershoot = 1U << 13;
    const std::uint32_t overshoot = static_cast<std::uint32_t>(quotient >> (kSpareBits - 1)) * mantissaOf(divisor);
    return overshoot - 1 < kLargestOvershoot;
}

/// The ROM works out one bit too few to round when the dividend has the smaller mantissa.
constexpr Bits roundedQuotient(Bits quotient, Bits dividend, Bits divisor) {
    return truncated(quotient + (mantissaOf(dividend) >= mantissaOf(divisor) ? kHalfPlace : 0));
}

}  // namespace inkey::number::floating
