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

/// An interval that is known to lie on one side of zero. That spares each operation the work of finding out.
struct Signed {
    Interval value;
    bool isNegative;
};

inline Ends endsOf(Interval x) { return std::bit_cast<Ends>(x); }
inline Interval intervalOf(Ends ends) { return std::bit_cast<Interval>(ends); }
inline Interval swapped(Interval x) { return Interval{x[1], x[0]}; }

// As those of `floating`.
inline Interval nudgedUp(Signed x) { return intervalOf(x.isNegative ? endsOf(x.value) - 1 : endsOf(x.value) + 1); }
inline Interval roundedHalfUp(Signed x) {
    return intervalOf(floating::truncated(endsOf(x.value) + (floating::kHalfPlace - (x.isNegative ? 1 : 0))));
}

/// Both, for any interval.
inline Interval roundedAndNudged(Interval x) {
    const Ends signs = endsOf(x) >> 63;
    return intervalOf(floating::truncated(endsOf(x) + floating::kHalfPlace - signs) + (1 - signs - signs));
}

/// Compares 16 bits at a time, which is enough for exponents and quicker than comparing doubles.
inline Ends largerExponent(Interval a, Interval b) {
    using Words = std::int16_t __attribute__((vector_size(16)));
    const auto first = std::bit_cast<Words>(endsOf(a) & floating::kExponentMask);
    const auto second = std::bit_cast<Words>(endsOf(b) & floating::kExponentMask);
    return std::bit_cast<Ends>(first > second ? first : second);
}

/// As floating::sum of a and -b, but for the last rounding.
inline Interval subtract(Signed a, Signed b) {
    const Signed negated{-swapped(b.value), !b.isNegative};
    const Interval pivot = intervalOf(floating::pivotFor(largerExponent(a.value, b.value)));
    return (nudgedUp(a) + pivot) + (nudgedUp(negated) - pivot);
}

/// A tie in the double may not be a tie in the true product, so the end nearer zero rounds it towards zero.
inline Signed multiply(Signed x, double factor, bool factorIsNegative) {
    constexpr floating::Bits kInner = floating::kHalfPlace - 1;
    const Ends half = x.isNegative ? Ends{floating::kHalfPlace, kInner} : Ends{kInner, floating::kHalfPlace};
    const Interval product = intervalOf(floating::truncated(endsOf(x.value * factor) + half));
    return {factorIsNegative ? swapped(product) : product, x.isNegative != factorIsNegative};
}

}  // namespace inkey::number::interval
