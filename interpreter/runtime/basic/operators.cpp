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

[[gnu::noinline]] Number divideFloating(Number a, Number b) { return number::divide(a, b); }

Number sumOfMinus65536(Machine& machine) {
    machine.clock.now += cost::kFloatingAdd;
    if (!hasRomFaults(machine)) return Number::nearest(-65536);
    warnOnce(machine, fault::kSum);
    return number::kSmallMinus65536;
}

Number wholePart(Machine& machine, Number value) {
    return value.isNegative() ? negativeWholePart(machine, value) : number::floor(value);
}

}  // namespace inkey::runtime::operators
