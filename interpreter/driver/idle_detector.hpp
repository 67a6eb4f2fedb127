#pragma once

#include <optional>

#include "interpreter/driver/screen_watch.hpp"
#include "interpreter/runtime/machine.hpp"

namespace inkey::driver {

/// Tells when a program with no keys left has polled the keyboard for a minute and changed nothing on the screen.
class IdleDetector {
public:
    /// To be asked at least once a second of Spectrum time.
    bool hasGivenUp(const runtime::Machine& machine);

private:
    ScreenWatch screen_;
    std::uint64_t looks_ = 0;
    std::optional<runtime::Ticks> quietSince_;
};

}  // namespace inkey::driver
