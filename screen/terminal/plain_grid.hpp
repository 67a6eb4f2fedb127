// A grid for a terminal that is not to be sent colours, or cannot be sent UTF-8.
#pragma once

#include <string>
#include <string_view>

#include "screen/terminal/tile_grid.hpp"

namespace inkey::screen {

/// Whatever is not on the commonest background is shown in reverse video, so that bars and FLASH still stand out.
TileGrid withoutColour(TileGrid grid);

/// Each other character becomes the ASCII that is most like it.
TileGrid inAscii(TileGrid grid);
std::string inAscii(std::string_view text);

}  // namespace inkey::screen
