// The numeric operators. Each has the price of its whole-number case, and charges more when that does not apply.
#pragma once

#include "interpreter/number/arithmetic.hpp"
#include "interpreter/runtime/costs.hpp"
#include "interpreter/runtime/machine.hpp"

namespace inkey::runtime::operators {

namespace floating = number::floating;

struct Add {
    static constexpr Ticks kPrice = cost::kAdd;
    [[gnu::always_inline]] static Number apply(Machine& machine, Number a, Number b) {
        if (number::bothSmall(a, b) && Number::fitsSmall(a.bits() + b.bits())) return number::add(a, b);
        machine.clock.now += cost::kFloatingAdd;
        return floating::add(floating::bitsOf(a), floating::bitsOf(b));
    }
};

struct Subtract {
    static constexpr Ticks kPrice = cost::kSubtract;
    [[gnu::always_inline]] static Number apply(Machine& machine, Number a, Number b) {
        if (number::bothSmall(a, b) && Number::fitsSmall(a.bits() - b.bits())) return number::subtract(a, b);
        machine.clock.now += cost::kFloatingAdd;
        return floating::add(floating::bitsOf(a), floating::bitsOf(number::negate(b)));
    }
};

struct Multiply {
    static constexpr Ticks kPrice = cost::kMultiply;
    [[gnu::always_inline]] static Number apply(Machine& machine, Number a, Number b) {
        if (number::bothSmall(a, b) && Number::fitsSmall(a.bits() * b.bits())) return number::multiply(a, b);
        if (!a.isZero() && !b.isZero()) machine.clock.now += cost::kFloatingMultiply;
        return floating::multiply(floating::bitsOf(a), floating::bitsOf(b));
    }
};

struct Divide {
    static constexpr Ticks kPrice = cost::kDivide;
    [[gnu::always_inline]] static Number apply(Machine& /*machine*/, Number a, Number b) {
        return number::divide(a, b);
    }
};

/// The ROM compares by subtracting.
template <bool (*test)(Number, Number)>
struct Comparison {
    static constexpr Ticks kPrice = cost::kCompare;
    [[gnu::always_inline]] static Number apply(Machine& machine, Number a, Number b) {
        if (number::bothSmall(a, b)) return Number::small(test(a, b));
        machine.clock.now += cost::kFloatingCompare;
        return Number::small(test(a, b));
    }
};

struct And {
    static constexpr Ticks kPrice = cost::kLogic;
    static Number apply(Machine& /*machine*/, Number a, Number b) { return b.isZero() ? Number() : a; }
};

struct Or {
    static constexpr Ticks kPrice = cost::kLogic;
    static Number apply(Machine& /*machine*/, Number a, Number b) { return b.isZero() ? a : number::kOne; }
};

}  // namespace inkey::runtime::operators
