// The numeric operators. Each has the cost of its whole-number case, and charges more when that does not apply.
// quickly() calls nothing. For kUnset and for the rare cases, which need apply(), it gives false and charges
// nothing.
#pragma once

#include "interpreter/number/arithmetic.hpp"
#include "interpreter/runtime/machine.hpp"
#include "interpreter/runtime/state/costs.hpp"

namespace inkey::runtime::operators {

using number::floating::bitsOf;

[[gnu::always_inline]] inline bool chargeIf(bool isDone, Machine& machine, Ticks cost) {
    if (isDone) machine.clock.now += cost;
    return isDone;
}

struct Add {
    static constexpr Ticks kCost = cost::kAdd;
    [[gnu::always_inline]] static bool quickly(Machine& machine, Number a, Number b, Number& sum) {
        if (a.isSmall()) {
            // The sum of the bits is near that range only if b is small too.
            sum = Number::fromBits(static_cast<std::int64_t>(static_cast<std::uint64_t>(a.bits()) + b.bits()));
            if (sum.isSmall()) return true;
            if (sum.bits() == -65536) return false;
        }
        return chargeIf(number::floating::addQuickly(bitsOf(a), bitsOf(b), sum), machine, cost::kFloatingAdd);
    }
    static Number apply(Machine& machine, Number a, Number b);
};

struct Subtract {
    static constexpr Ticks kCost = cost::kSubtract;
    [[gnu::always_inline]] static bool quickly(Machine& machine, Number a, Number b, Number& difference) {
        return Add::quickly(machine, a, number::negate(b), difference);
    }
    static Number apply(Machine& machine, Number a, Number b) { return Add::apply(machine, a, number::negate(b)); }
};

struct Multiply {
    static constexpr Ticks kCost = cost::kMultiply;
    [[gnu::always_inline]] static bool quickly(Machine& machine, Number a, Number b, Number& product) {
        if (number::bothSmall(a, b) && Number::fitsSmall(a.bits() * b.bits())) {
            product = Number::small(a.bits() * b.bits());
            return true;
        }
        return chargeIf(number::floating::multiplyQuickly(bitsOf(a), bitsOf(b), product), machine,
                        cost::kFloatingMultiply);
    }
    static Number apply(Machine& machine, Number a, Number b);
};

Number divideFloating(Number a, Number b);

struct Divide {
    static constexpr Ticks kCost = cost::kDivide;
    static Number apply(Machine& /*machine*/, Number a, Number b) { return divideFloating(a, b); }
};

Number wholePart(Machine& machine, Number value);

/// INT (a/b). A quotient of small numbers is whole or well clear of being so, and so its rounding cannot matter.
struct DivideWhole {
    static constexpr Ticks kCost = cost::kDivide + cost::kInt;
    static Number apply(Machine& machine, Number a, Number b) {
        const bool easy = static_cast<std::uint64_t>(a.bits()) <= Number::kLargestSmall &&
                          static_cast<std::uint64_t>(b.bits()) - 1 < Number::kLargestSmall;
        return easy ? Number::small(static_cast<std::uint32_t>(a.bits()) / static_cast<std::uint32_t>(b.bits()))
                    : wholePart(machine, divideFloating(a, b));
    }
};

// The other three comparisons are these three, wanting false.

struct Equal {
    static constexpr Ticks kCost = cost::kCompare;
    [[gnu::always_inline]] static bool quickly(Machine& machine, Number a, Number b, bool& isEqual) {
        isEqual = a == b;
        double difference = 0;
        return number::bothSmall(a, b) ||
               chargeIf(number::floating::compareQuickly(bitsOf(a), bitsOf(b), difference), machine,
                        cost::kFloatingCompare);
    }
    static bool apply(Machine& machine, Number a, Number b);
};

struct Greater {
    static constexpr Ticks kCost = cost::kCompare;
    [[gnu::always_inline]] static bool quickly(Machine& machine, Number a, Number b, bool& isGreater) {
        if (number::bothSmall(a, b)) {
            isGreater = a.bits() > b.bits();
            return true;
        }
        if (b.isSmall() && a == number::kSmallMinus65536) return false;
        double difference = 0;
        const bool isSure = number::floating::compareQuickly(bitsOf(a), bitsOf(b), difference);
        isGreater = difference > 0;
        return chargeIf(isSure, machine, cost::kFloatingCompare);
    }
    static bool apply(Machine& machine, Number a, Number b);
};

struct Less {
    static constexpr Ticks kCost = cost::kCompare;
    [[gnu::always_inline]] static bool quickly(Machine& machine, Number a, Number b, bool& isLess) {
        return Greater::quickly(machine, b, a, isLess);
    }
    static bool apply(Machine& machine, Number a, Number b) { return Greater::apply(machine, b, a); }
};

struct And {
    static constexpr Ticks kCost = cost::kLogic;
    static Number apply(Machine& /*machine*/, Number a, Number b) { return b.isZero() ? Number() : a; }
};

struct Or {
    static constexpr Ticks kCost = cost::kLogic;
    static Number apply(Machine& /*machine*/, Number a, Number b) { return b.isZero() ? a : number::kOne; }
};

}  // namespace inkey::runtime::operators
