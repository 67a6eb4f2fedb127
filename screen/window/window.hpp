#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "screen/display/console.hpp"

namespace inkey::screen {

/// Null if no display answers. Besides the keys of every console: F11 is full screen; Ctrl-V and Shift-Insert
/// paste; Shift and Ctrl are the two shifts; the arrows, with Space or Tab to fire, are also the joystick, as is a
/// gamepad. Each of the Spectrum's pixels is `scale` wide; by default the window fills most of the desktop. If the
/// window or its display goes away, that is Command::quit.
std::unique_ptr<Console> openWindow(std::optional<unsigned> scale = std::nullopt);

std::string_view whyNoWindow();

/// If so the process must end without running static destructors, since SFML's would call on the lost display.
bool windowWasLost();

}  // namespace inkey::screen
