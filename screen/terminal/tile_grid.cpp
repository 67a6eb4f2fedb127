#include "screen/terminal/tile_grid.hpp"

#include <algorithm>

namespace inkey::screen {
namespace {

constexpr int kBorderColumns = 3;
constexpr int kBorderRows = 2;
constexpr int kLowerScreenRows = 2;

TileGrid pictureTiles(const Picture& picture, const CellReader& reader) {
    TileGrid tiles(kRows);
    for (int row = 0; row < kRows; ++row)
        for (int column = 0; column < kColumns; ++column)
            tiles[row].push_back(tileAt(picture, row, column, reader));
    return tiles;
}

bool isBlankRow(const std::vector<Tile>& row) {
    return std::ranges::all_of(row, [](const Tile& tile) { return tile.character == U' '; });
}

/// Drops the lowest blank row or, failing that, the last one above the lower screen, where questions and reports
/// are.
void dropRow(TileGrid& tiles) {
    const auto blank = std::find_if(tiles.rbegin(), tiles.rend(), isBlankRow);
    const auto aboveLowerScreen = std::max<std::ptrdiff_t>(0, std::ssize(tiles) - kLowerScreenRows - 1);
    tiles.erase(blank != tiles.rend() ? std::prev(blank.base()) : tiles.begin() + aboveLowerScreen);
}

/// Whatever falls outside the grid is cut off.
void place(TileGrid& grid, const TileGrid& tiles, int top, int left) {
    for (int row = std::max(0, top); row < std::min(std::ssize(grid), top + std::ssize(tiles)); ++row) {
        const std::vector<Tile>& source = tiles[row - top];
        const auto end = std::min(std::ssize(grid[row]), left + std::ssize(source));
        for (int column = std::max(0, left); column < end; ++column) grid[row][column] = source[column - left];
    }
}

/// Wide and combining characters would shift the rest of their row.
bool takesOneColumn(char32_t character) {
    return character < 0x300 || (character >= 0x2010 && character <= 0x2027);
}

TileGrid wrapStatus(std::u32string_view text, int width) {
    TileGrid lines;
    while (width > 0 && !text.empty()) {
        const std::size_t space = std::ssize(text) > width ? text.rfind(U' ', width) : text.size();
        const std::u32string_view line = text.substr(0, std::min<std::size_t>(space, width));
        lines.emplace_back();
        for (const char32_t character : line)
            lines.back().push_back({takesOneColumn(character) ? character : U'?'});
        text.remove_prefix(std::min(text.size(), text.find_first_not_of(U' ', line.size())));
    }
    return lines;
}

}  // namespace

TileGrid composeGrid(const Picture& picture, const CellReader& reader, TerminalSize size, std::string_view status) {
    TileGrid tiles = pictureTiles(picture, reader);
    while (std::ssize(tiles) > size.rows) dropRow(tiles);
    const bool statusBelow = !status.empty() && size.rows > kRows;
    const int top = std::max(0, (size.rows - (statusBelow ? 1 : 0) - kRows) / 2);
    const int left = std::max(0, (size.columns - kColumns) / 2);
    const int borderRows = std::min(top, kBorderRows);

    TileGrid grid(size.rows, std::vector<Tile>(size.columns));
    const std::vector border(kColumns + 2 * kBorderColumns, borderTile(picture));
    place(grid, TileGrid(kRows + 2 * borderRows, border), top - borderRows, left - kBorderColumns);
    place(grid, tiles, top, left);

    const std::u32string text = printable(status);
    const int statusLeft = statusBelow ? std::max(0, (size.columns - static_cast<int>(text.size())) / 2)
                                       : left + kColumns + kBorderColumns + 1;
    place(grid, wrapStatus(text, size.columns - statusLeft), statusBelow ? top + kRows + borderRows : 0,
          statusLeft);
    return grid;
}

}  // namespace inkey::screen
