#include "interpreter/driver/idle_detector.hpp"

#include <algorithm>
#include <utility>

#include "interpreter/runtime/keys.hpp"

namespace inkey::driver {

bool IdleDetector::hasGivenUp(const runtime::Machine& machine) {
    constexpr runtime::Ticks kPollingPatience = 60 * runtime::kTicksPerSecond;
    const runtime::Keyboard& keyboard = machine.keyboard;
    const bool hasPolled = std::exchange(looks_, keyboard.looks) != keyboard.looks;
    if (!hasPolled) return false;
    const bool hasKeys = !scriptedKeys(machine).empty() || !machine.keys.down.empty();
    if (!quietSince_ || hasKeys || !std::ranges::equal(display_, machine.memory.display())) {
        std::ranges::copy(machine.memory.display(), display_.begin());
        quietSince_ = machine.clock.now;
    }
    return machine.clock.now - *quietSince_ >= kPollingPatience;
}

}  // namespace inkey::driver
