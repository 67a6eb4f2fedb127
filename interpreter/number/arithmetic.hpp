// The ROM's arithmetic, exact to the last bit. Common cases are inline; the rest are in arithmetic.cpp.
#pragma once

#include <cstdint>
#include <optional>

#include "interpreter/number/floating.hpp"
#include "interpreter/number/number.hpp"

namespace inkey::number {

constexpr Number kOne = Number::small(1);
constexpr Number kHalf = floating::numberOf(0.5);

/// Slower routes that are right for any operands.
namespace general {

/// Brings a result into range: zero, the smallest number, or report 6.
[[gnu::cold]] Number limit(floating::Bits result);
[[gnu::cold]] Number sum(Number a, Number b);
[[gnu::cold]] Number product(floating::Bits a, floating::Bits b);
Number quotient(floating::Bits a, floating::Bits b);
[[gnu::cold]] double difference(floating::Bits a, floating::Bits b);
/// INT (a + 1/2).
Number nearestWhole(Number a);

}  // namespace general

constexpr bool bothSmall(Number a, Number b) { return a.isSmall() && b.isSmall(); }

namespace floating {

// The next three give false where only the general route is sure, and for bits that are not a number. They give no
// std::optional, which g++ 12 would pass through memory.

/// A sum with kSmallMinus65536 comes out as not a number.
[[gnu::always_inline]] inline bool addQuickly(Bits a, Bits b, Number& result) {
    result = numberOf(sum(a, b));
    return __builtin_expect(inRange(result.bits()), true);
}

[[gnu::always_inline]] inline bool multiplyQuickly(Bits a, Bits b, Number& result) {
    const Bits product = bitsOf(valueOf(a) * valueOf(b));
    result = numberOf(roundedHalfAway(product));
    // The double's own rounding can matter only if it lands on a tie.
    return __builtin_expect(inRange(result.bits()) && !isTie(product), true);
}

/// The true difference has the sign of the ROM's, unless it is out of range or the operands are neighbours, which
/// the ROM's shift may round together.
[[gnu::always_inline]] inline bool compareQuickly(Bits a, Bits b, double& difference) {
    difference = valueOf(a) - valueOf(b);
    const bool close = a - b + kLastPlace <= 2 * kLastPlace;
    return __builtin_expect(!close && sizeWithin(bitsOf(difference), kSmallest * 4, kTooBig / 2), true);
}

[[gnu::always_inline]] inline Number add(Number a, Number b) {
    Number result;
    return addQuickly(bitsOf(a), bitsOf(b), result) ? result : general::sum(a, b);
}

[[gnu::always_inline]] inline Number multiply(Bits a, Bits b) {
    Number result;
    return multiplyQuickly(a, b, result) ? result : general::product(a, b);
}

/// A value with the sign of the ROM's a - b.
[[gnu::always_inline]] inline double compare(Bits a, Bits b) {
    if (double difference = 0; compareQuickly(a, b, difference)) {
        return difference;
    }
    return a == b && a != kSignBit ? 0 : general::difference(a, b);
}

/// kSmallMinus65536 counts as zero beside a floating number, but no small one is below it.
[[gnu::always_inline]] inline bool greater(Number a, Number b) {
    return compare(bitsOf(a), bitsOf(b)) > 0 && !(a == kSmallMinus65536 && b.isSmall());
}

}  // namespace floating

constexpr Number negate(Number a) {
    return a.isSmall() ? Number::small(-a.bits()) : floating::numberOf(a.bits() ^ floating::kSignBit);
}

constexpr Number abs(Number a) { return a.isNegative() ? negate(a) : a; }

constexpr Number sign(Number a) { return Number::small(a.isNegative() ? -1 : static_cast<int>(!a.isZero())); }

[[gnu::always_inline]] inline Number add(Number a, Number b) {
    if (bothSmall(a, b) && Number::fitsSmall(a.bits() + b.bits())) {
        return Number::small(a.bits() + b.bits());
    }
    return floating::add(a, b);
}

[[gnu::always_inline]] inline Number subtract(Number a, Number b) {
    if (bothSmall(a, b) && Number::fitsSmall(a.bits() - b.bits())) {
        return Number::small(a.bits() - b.bits());
    }
    return floating::add(a, negate(b));
}

[[gnu::always_inline]] inline Number multiply(Number a, Number b) {
    if (bothSmall(a, b) && Number::fitsSmall(a.bits() * b.bits())) {
        return Number::small(a.bits() * b.bits());
    }
    return floating::multiply(floating::bitsOf(a), floating::bitsOf(b));
}

/// A quotient other than zero has the floating form, even when it is whole.
[[gnu::always_inline]] inline Number divide(Number a, Number b) {
    const floating::Bits dividend = floating::bitsOf(a);
    const floating::Bits divisor = floating::bitsOf(b);
    const floating::Bits quotient = floating::bitsOf(a.toDouble() / b.toDouble());
    const floating::Bits result = floating::roundedQuotient(quotient, dividend, divisor);
    if (floating::inRange(result) && !floating::quotientMayHaveCarried(quotient, divisor)) [[likely]] {
        return floating::numberOf(result);
    }
    return general::quotient(dividend, divisor);
}

/// BASIC's INT, with no fault.
inline Number floor(Number a) {
    constexpr int kAllWholeFrom = 32;
    if (a.isSmall() || floating::exponentOf(a.bits()) >= kAllWholeFrom) {
        return a;
    }
    const double value = a.toDouble();
    auto whole = static_cast<std::int64_t>(value);
    if (a.isNegative()) {
        whole -= static_cast<int>(static_cast<double>(whole) > value);
    }
    return Number::fitsSmall(whole) ? Number::small(whole) : floating::numberOf(static_cast<double>(whole));
}

/// What the ROM's INT gives in place of `floor`, which is only for a number between -65537 and -65535.
std::optional<Number> faultyFloor(Number a);

/// Tests a - b, so equal(a, b) and equal(b, a) can differ.
[[gnu::always_inline]] inline bool equal(Number a, Number b) {
    return bothSmall(a, b) ? a == b : floating::compare(floating::bitsOf(a), floating::bitsOf(b)) == 0;
}

[[gnu::always_inline]] inline bool greater(Number a, Number b) {
    return bothSmall(a, b) ? a.bits() > b.bits() : floating::greater(a, b);
}

[[gnu::always_inline]] inline bool less(Number a, Number b) { return greater(b, a); }
[[gnu::always_inline]] inline bool lessOrEqual(Number a, Number b) { return !greater(a, b); }
[[gnu::always_inline]] inline bool greaterOrEqual(Number a, Number b) { return !less(a, b); }
[[gnu::always_inline]] inline bool notEqual(Number a, Number b) { return !equal(a, b); }

/// Rounds as the ROM does for a subscript, an address or a line number. Nothing beyond 65535 either way.
inline std::optional<int> toInteger(Number a) {
    if (!a.isSmall()) {
        a = general::nearestWhole(a);
        if (!a.isSmall()) {
            return std::nullopt;
        }
    }
    return static_cast<int>(a.bits());
}

}  // namespace inkey::number
