#include "interpreter/runtime/basic/operators.hpp"

#include "interpreter/runtime/basic/warnings.hpp"

namespace inkey::runtime::operators {
namespace {

[[gnu::noinline]] Number negativeWholePart(Machine& machine, Number value) {
    machine.clock.now += value.isSmall() ? cost::kNegativeInt : cost::kNegativeFloatingInt;
    const Number whole = number::floor(value);
    if (whole.isSmall() && !whole.isZero()) return whole;
    const std::optional<Number> faulty = number::faultyFloor(value);
    if (!faulty || !hasRomFaults(machine)) return whole;
    warnOnce(machine, fault::kInt);
    return *faulty;
}

}  // namespace

[[gnu::noinline]] Number Add::apply(Machine& machine, Number a, Number b) {
    if (Number sum; quickly(machine, a, b, sum)) return sum;
    machine.clock.now += cost::kFloatingAdd;
    if (!number::bothSmall(a, b)) return number::general::sum(a, b);
    if (!hasRomFaults(machine)) return Number::nearest(-65536);
    warnOnce(machine, fault::kSum);
    return number::kSmallMinus65536;
}

[[gnu::noinline]] Number Multiply::apply(Machine& machine, Number a, Number b) {
    if (a.isZero() || b.isZero()) return {};
    if (Number product; quickly(machine, a, b, product)) return product;
    machine.clock.now += cost::kFloatingMultiply;
    return number::general::product(bitsOf(a), bitsOf(b));
}

[[gnu::noinline]] Number divideFloating(Number a, Number b) { return number::divide(a, b); }

[[gnu::noinline]] bool Equal::apply(Machine& machine, Number a, Number b) {
    if (!number::bothSmall(a, b)) machine.clock.now += cost::kFloatingCompare;
    return number::equal(a, b);
}

[[gnu::noinline]] bool Greater::apply(Machine& machine, Number a, Number b) {
    if (!number::bothSmall(a, b)) machine.clock.now += cost::kFloatingCompare;
    return number::greater(a, b);
}

Number wholePart(Machine& machine, Number value) {
    return value.isNegative() ? negativeWholePart(machine, value) : number::floor(value);
}

}  // namespace inkey::runtime::operators
