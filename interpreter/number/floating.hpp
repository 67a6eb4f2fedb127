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
constexpr Bits bitsOf(Number number) { return number.isSmall() ? bitsOf(number.toDouble()) : number.bits(); }
constexpr double valueOf(Bits bits) { return std::bit_cast<double>(bits); }
constexpr Number numberOf(Bits bits) { return Number::fromBits(static_cast<std::int64_t>(bits)); }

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

/// False for zero too.
constexpr bool inRange(Bits bits) {
    return (bits << 1) - (bitsOf(kSmallest) << 1) < (bitsOf(kTooBig) - bitsOf(kSmallest)) << 1;
}

constexpr Bits truncated(Bits bits) { return bits & ~(kLastPlace - 1); }
constexpr Bits roundedHalfAway(Bits bits) { return truncated(bits + kHalfPlace); }
constexpr Bits roundedHalfUp(Bits bits) { return truncated(bits + kHalfPlace - (bits >> 63)); }

/// A hair nearer plus infinity, so that the processor's rounding breaks a tie as the ROM does.
constexpr double nudgedUp(Bits bits) { return valueOf(bits + 1 - 2 * (bits >> 63)); }

/// The ROM's sum, whatever its range; neither operand may be minus zero. Adding a pivot 2^21 times the larger
/// operand pushes the bits below that operand's last place out of the double, which is the ROM's shift and round.
constexpr Bits sum(Bits a, Bits b) {
    const Bits exponent = std::max(a & kExponentMask, b & kExponentMask);
    const double pivot = valueOf(scaled(exponent, kSpareBits) + kExponentUnit / 2);
    return roundedHalfUp(bitsOf((nudgedUp(a) + pivot) + (nudgedUp(b) - pivot)));
}

/// Whether a double's own rounding of a * b could carry into the bit that the ROM rounds on.
/// That takes a long run of ones in the product: about one case in 500,000.
constexpr bool productMayCarry(Bits a, Bits b) {
    constexpr std::uint32_t kRun = 0x3FFFF800;
    const auto low = static_cast<std::uint32_t>(a >> kSpareBits) * static_cast<std::uint32_t>(b >> kSpareBits);
    return (~low & kRun) == 0;
}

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
