#pragma once

#include <memory>

#include "screen/display/console.hpp"

namespace inkey::screen {

/// Null if no display answers. Besides the keys of every console: F11 is full screen; Ctrl-V and Shift-Insert
/// paste; Shift and Ctrl are the two shifts; the arrows, with Space or Tab to fire, are also the joystick, as is a
/// gamepad.
std::unique_ptr<Console> openWindow();

}  // namespace inkey::screen
