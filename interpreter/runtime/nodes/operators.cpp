#include "interpreter/runtime/nodes/operators.hpp"

namespace inkey::runtime::operators {

[[gnu::noinline]] Number divideFloating(Number a, Number b) { return number::divide(a, b); }

Number wholePart(Machine& machine, Number value) {
    if (value.isNegative()) machine.clock.now += value.isSmall() ? cost::kNegativeInt : cost::kNegativeFloatingInt;
    return value.isSmall() ? value : number::floor(value);
}

}  // namespace inkey::runtime::operators
