#include "interpreter/runtime/basic/integers.hpp"

#include <fmt/format.h>

#include "interpreter/number/arithmetic.hpp"
#include "interpreter/number/text.hpp"
#include "interpreter/runtime/basic/warnings.hpp"
#include "interpreter/runtime/state/costs.hpp"

namespace inkey::runtime {
namespace {

bool roundsToSmallMinus65536(Number value) {
    return value == number::kSmallMinus65536 ||
           number::faultyFloor(number::add(value, number::kHalf)) == number::kSmallMinus65536;
}

}  // namespace

int roundedInRange(Machine& machine, Number value, int lowest, int highest, const char* what) {
    machine.clock.now += cost::kRounding;
    const std::optional<int> whole = number::toInteger(value);
    if (whole && *whole >= lowest && *whole <= highest) return *whole;
    // What has a sign and a size has no size in the small form of -65536, which rounding can also make.
    if (lowest < 0 && hasRomFaults(machine) && roundsToSmallMinus65536(value)) {
        warnOnce(machine, fault::kRounding);
        return 0;
    }
    fail(ReportCode::integerOutOfRange,
         fmt::format("{} must be from {} to {}, not {}", what, lowest, highest, number::toText(value)));
}

}  // namespace inkey::runtime
