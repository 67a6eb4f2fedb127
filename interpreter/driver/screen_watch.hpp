#pragma once

#include <algorithm>
#include <cstring>

#include "interpreter/runtime/machine.hpp"
#include "screen/display/layout.hpp"

namespace inkey::driver {

/// Tells whether the screen differs from when it was last asked.
class ScreenWatch {
public:
    bool hasChanged(const runtime::Machine& machine) {
        const screen::DisplayView now = machine.memory.display();
        if (std::memcmp(now.data(), seen_.data(), now.size()) == 0) return false;
        std::ranges::copy(now, seen_.begin());
        return true;
    }

private:
    screen::Display seen_{};
};

}  // namespace inkey::driver
