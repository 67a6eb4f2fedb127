#pragma once

#include <string>

#include "screen/terminal/tile_grid.hpp"

namespace inkey::screen {

/// What to send to a terminal that shows `before` so that it shows `after`. If their sizes differ it starts afresh.
std::string ansiUpdate(const TileGrid& before, const TileGrid& after);

/// The picture in a thin border as 26 coloured lines, for printing among other output.
std::string ansiLines(const Picture& picture, const CellReader& reader = CellReader());

}  // namespace inkey::screen
