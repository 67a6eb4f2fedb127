// A frame for a terminal that is not to be sent colours, or cannot be sent UTF-8.
#pragma once

#include <string>
#include <string_view>

#include "screen/terminal/frame.hpp"

namespace inkey::screen {

/// Whatever is not on the commonest background is shown in reverse video, so that bars and FLASH still stand out.
Frame withoutColour(Frame frame);

/// Each other character becomes the ASCII that is most like it.
Frame inAscii(Frame frame);
std::string inAscii(std::string_view text);

}  // namespace inkey::screen
