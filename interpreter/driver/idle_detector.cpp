#include "interpreter/driver/idle_detector.hpp"

#include <utility>

#include "interpreter/runtime/keys.hpp"

namespace inkey::driver {

bool IdleDetector::hasGivenUp(const runtime::Machine& machine) {
    constexpr runtime::Ticks kPollingPatience = 60 * runtime::kTicksPerSecond;
    const runtime::Keyboard& keyboard = machine.keyboard;
    const bool hasPolled = std::exchange(looks_, keyboard.looks) != keyboard.looks;
    if (!hasPolled) return false;
    const bool hasKeys = !scriptedKeys(machine).empty() || !machine.keys.down.empty();
    if (screen_.hasChanged(machine) || !quietSince_ || hasKeys) quietSince_ = machine.clock.now;
    return machine.clock.now - *quietSince_ >= kPollingPatience;
}

}  // namespace inkey::driver
