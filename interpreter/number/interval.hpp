// The ROM's arithmetic on both ends of an interval at once, with no range checks.
// Each operation is monotonic, so it maps bounds on its operands to bounds on its result.
#pragma once

#include <bit>
#include <cstdint>

#include "interpreter/number/floating.hpp"

namespace inkey::number::interval {

/// The low end, then the high end.
using Interval = double __attribute__((vector_size(16)));
using Ends = floating::Bits __attribute__((vector_size(16)));

inline Ends endsOf(Interval x) { return std::bit_cast<Ends>(x); }
inline Interval intervalOf(Ends ends) { return std::bit_cast<Interval>(ends); }
inline Interval swapped(Interval x) { return Interval{x[1], x[0]}; }

inline Interval rounded(Interval x) { return intervalOf(floating::roundedHalfUp(endsOf(x))); }

/// Compares 16 bits at a time, which is enough for exponents and quicker than comparing doubles.
inline Ends largerExponent(Interval a, Interval b) {
    using Words = std::int16_t __attribute__((vector_size(16)));
    const auto first = std::bit_cast<Words>(endsOf(a) & floating::kExponentMask);
    const auto second = std::bit_cast<Words>(endsOf(b) & floating::kExponentMask);
    return std::bit_cast<Ends>(first > second ? first : second);
}

inline Interval nudgedUp(Interval x) { return intervalOf(floating::nudgedUp(endsOf(x))); }

/// As floating::sum. Neither end of `b` may be zero.
inline Interval subtract(Interval a, Interval b) {
    const Interval pivot = intervalOf(floating::pivotFor(largerExponent(a, b)));
    return rounded((nudgedUp(a) + pivot) + (nudgedUp(-swapped(b)) - pivot));
}

/// For an `x` whose sign is known and a factor other than zero. A tie in the double may not be a tie in the
/// true product, so the end nearer zero rounds it towards zero.
inline Interval multiply(Interval x, bool xIsNegative, double factor) {
    constexpr floating::Bits kInner = floating::kHalfPlace - 1;
    const Ends half = xIsNegative ? Ends{floating::kHalfPlace, kInner} : Ends{kInner, floating::kHalfPlace};
    const Interval product = intervalOf(floating::truncated(endsOf(x * factor) + half));
    return factor < 0 ? swapped(product) : product;
}

}  // namespace inkey::number::interval
