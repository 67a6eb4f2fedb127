// What stands in for the rest of this folder when INKEY_WINDOW is off.
#include "screen/window/audio_device.hpp"
#include "screen/window/window.hpp"

namespace inkey::screen {

std::unique_ptr<Console> openWindow(std::optional<unsigned> /*scale*/) { return nullptr; }

bool windowWasLost() { return false; }

std::string_view whyNoWindow() { return "this inkey was built with INKEY_WINDOW off"; }

std::unique_ptr<Speaker> openSpeaker() { return std::make_unique<SilentSpeaker>(); }

}  // namespace inkey::screen
