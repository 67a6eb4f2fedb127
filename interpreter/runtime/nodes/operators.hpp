// The numeric operators. Each has the cost of its whole-number case, and charges more when that does not apply.
#pragma once

#include "interpreter/number/arithmetic.hpp"
#include "interpreter/runtime/costs.hpp"
#include "interpreter/runtime/machine.hpp"

namespace inkey::runtime::operators {

// The floating cases are kept out of line, so that a node's whole-number case needs no stack frame.
Number addFloating(Machine& machine, Number a, Number b);
Number subtractFloating(Machine& machine, Number a, Number b);
Number multiplyFloating(Machine& machine, Number a, Number b);
Number divideFloating(Number a, Number b);
bool equalFloating(Machine& machine, Number a, Number b);
bool greaterFloating(Machine& machine, Number a, Number b);

struct Add {
    static constexpr Ticks kCost = cost::kAdd;
    static Number apply(Machine& machine, Number a, Number b) {
        // The two forms lie so far apart that a small sum and one small operand mean that the other is small too.
        const Number sum = Number::fromBits(static_cast<std::uint64_t>(a.bits()) + b.bits());
        return number::bothSmall(sum, b) ? sum : addFloating(machine, a, b);
    }
};

struct Subtract {
    static constexpr Ticks kCost = cost::kSubtract;
    static Number apply(Machine& machine, Number a, Number b) {
        const Number difference = Number::fromBits(static_cast<std::uint64_t>(a.bits()) - b.bits());
        return number::bothSmall(difference, b) ? difference : subtractFloating(machine, a, b);
    }
};

struct Multiply {
    static constexpr Ticks kCost = cost::kMultiply;
    static Number apply(Machine& machine, Number a, Number b) {
        const bool small = number::bothSmall(a, b) && Number::fitsSmall(a.bits() * b.bits());
        return small ? Number::small(a.bits() * b.bits()) : multiplyFloating(machine, a, b);
    }
};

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

inline bool equal(Machine& machine, Number a, Number b) {
    return number::bothSmall(a, b) ? a == b : equalFloating(machine, a, b);
}
inline bool greater(Machine& machine, Number a, Number b) {
    return number::bothSmall(a, b) ? a.bits() > b.bits() : greaterFloating(machine, a, b);
}
inline bool less(Machine& machine, Number a, Number b) { return greater(machine, b, a); }

/// The other three comparisons are those three, wanting false.
template <bool (*test)(Machine&, Number, Number), bool wanted>
struct Comparison {
    static constexpr Ticks kCost = cost::kCompare;
    static Number apply(Machine& machine, Number a, Number b) {
        return Number::small(test(machine, a, b) == wanted);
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
