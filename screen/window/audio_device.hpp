#pragma once

#include <memory>

#include "screen/sound/speaker.hpp"

namespace inkey::screen {

/// The audio device is opened at the first sound; where there is none, nothing is heard and nothing is said.
/// Closing the speaker gives the last note a moment to finish.
std::unique_ptr<Speaker> openSpeaker();

}  // namespace inkey::screen
