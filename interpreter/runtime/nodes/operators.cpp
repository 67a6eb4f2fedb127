#include "interpreter/runtime/nodes/operators.hpp"

namespace inkey::runtime::operators {

using number::floating::bitsOf;

[[gnu::noinline]] Number addFloating(Machine& machine, Number a, Number b) {
    machine.clock.now += cost::kFloatingAdd;
    return number::floating::add(bitsOf(a), bitsOf(b));
}

[[gnu::noinline]] Number subtractFloating(Machine& machine, Number a, Number b) {
    machine.clock.now += cost::kFloatingAdd;
    return number::floating::add(bitsOf(a), bitsOf(number::negate(b)));
}

[[gnu::noinline]] Number multiplyFloating(Machine& machine, Number a, Number b) {
    if (a.isZero() || b.isZero()) return {};
    machine.clock.now += cost::kFloatingMultiply;
    return number::floating::multiply(bitsOf(a), bitsOf(b));
}

[[gnu::noinline]] Number divideFloating(Number a, Number b) { return number::divide(a, b); }

Number wholePart(Machine& machine, Number value) {
    if (value.isNegative()) machine.clock.now += value.isSmall() ? cost::kNegativeInt : cost::kNegativeFloatingInt;
    return value.isSmall() ? value : number::floor(value);
}

[[gnu::noinline]] bool equalFloating(Machine& machine, Number a, Number b) {
    machine.clock.now += cost::kFloatingCompare;
    return number::floating::compare(bitsOf(a), bitsOf(b)) == 0;
}

[[gnu::noinline]] bool greaterFloating(Machine& machine, Number a, Number b) {
    machine.clock.now += cost::kFloatingCompare;
    return number::floating::compare(bitsOf(a), bitsOf(b)) > 0;
}

}  // namespace inkey::runtime::operators
