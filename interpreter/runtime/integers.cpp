#include "interpreter/runtime/integers.hpp"

#include <fmt/format.h>

#include "interpreter/number/arithmetic.hpp"
#include "interpreter/number/text.hpp"
#include "interpreter/runtime/costs.hpp"

namespace inkey::runtime {

int roundedInRange(Machine& machine, Number value, int lowest, int highest, const char* what) {
    machine.clock.now += cost::kRounding;
    const std::optional<int> whole = number::toInteger(value);
    if (whole && *whole >= lowest && *whole <= highest) return *whole;
    fail(ReportCode::integerOutOfRange,
         fmt::format("{} must be from {} to {}, not {}", what, lowest, highest, number::toText(value)));
}

}  // namespace inkey::runtime
