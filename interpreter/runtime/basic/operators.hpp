// The numeric operators. Each has the cost of its whole-number case, and charges more when that does not apply.
#pragma once

#include "interpreter/number/arithmetic.hpp"
#include "interpreter/runtime/machine.hpp"
#include "interpreter/runtime/state/costs.hpp"

namespace inkey::runtime::operators {

using number::floating::bitsOf;

/// For two small numbers whose sum is -65536.
[[gnu::cold]] Number sumOfMinus65536(Machine& machine);

struct Add {
    static constexpr Ticks kCost = cost::kAdd;
    [[gnu::always_inline]] static Number apply(Machine& machine, Number a, Number b) {
        if (number::bothSmall(a, b)) {
            const std::int64_t sum = a.bits() + b.bits();
            if (Number::fitsSmall(sum)) return Number::small(sum);
            if (sum == -65536) return sumOfMinus65536(machine);
        }
        machine.clock.now += cost::kFloatingAdd;
        return number::floating::add(a, b);
    }
};

struct Subtract {
    static constexpr Ticks kCost = cost::kSubtract;
    [[gnu::always_inline]] static Number apply(Machine& machine, Number a, Number b) {
        return Add::apply(machine, a, number::negate(b));
    }
};

struct Multiply {
    static constexpr Ticks kCost = cost::kMultiply;
    [[gnu::always_inline]] static Number apply(Machine& machine, Number a, Number b) {
        if (number::bothSmall(a, b) && Number::fitsSmall(a.bits() * b.bits()))
            return Number::small(a.bits() * b.bits());
        if (a.isZero() || b.isZero()) [[unlikely]]
            return {};
        machine.clock.now += cost::kFloatingMultiply;
        return number::floating::multiply(bitsOf(a), bitsOf(b));
    }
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
    [[gnu::always_inline]] static bool apply(Machine& machine, Number a, Number b) {
        if (number::bothSmall(a, b)) return a == b;
        machine.clock.now += cost::kFloatingCompare;
        return number::floating::compare(bitsOf(a), bitsOf(b)) == 0;
    }
};

struct Greater {
    static constexpr Ticks kCost = cost::kCompare;
    [[gnu::always_inline]] static bool apply(Machine& machine, Number a, Number b) {
        if (number::bothSmall(a, b)) return a.bits() > b.bits();
        machine.clock.now += cost::kFloatingCompare;
        return number::floating::greater(a, b);
    }
};

struct Less {
    static constexpr Ticks kCost = cost::kCompare;
    [[gnu::always_inline]] static bool apply(Machine& machine, Number a, Number b) {
        return Greater::apply(machine, b, a);
    }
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
