#pragma once

#include <string_view>
#include <vector>

#include "screen/terminal/tile.hpp"

namespace inkey::screen {

struct TerminalSize {
    int columns = 80;
    int rows = 24;

    bool operator==(const TerminalSize&) const = default;
};

/// All that a terminal shows, as rows of equal length.
using TileGrid = std::vector<std::vector<Tile>>;

/// The picture in the middle of the terminal, with as much border as fits, and the status below it or else beside
/// it. A terminal of fewer than 24 rows loses blank rows first.
TileGrid composeGrid(const Picture& picture, const CellReader& reader, TerminalSize size,
                     std::string_view status = {});

}  // namespace inkey::screen
