#include "screen/terminal/ansi.hpp"

#include <fmt/format.h>

namespace inkey::screen {
namespace {

/// Writes tiles, naming a colour only when it changes. It starts and finishes in the terminal's own colours.
class Pen {
public:
    void control(std::string_view sequence) { output_ += sequence; }

    void write(const Tile& tile) {
        if (tile.foreground != last_.foreground) selectColour(kForeground, tile.foreground);
        if (tile.background != last_.background) selectColour(kBackground, tile.background);
        if (tile.isReversed != last_.isReversed) output_ += tile.isReversed ? "\x1b[7m" : "\x1b[27m";
        output_ += encodeUtf8(tile.character);
        last_ = tile;
    }

    std::string finish() const { return output_.empty() ? "" : output_ + "\x1b[m"; }

private:
    static constexpr int kForeground = 3;
    static constexpr int kBackground = 4;

    void selectColour(int layer, int colour) {
        output_ += colour == Tile::kOwnColour ? fmt::format("\x1b[{}9m", layer)
                                              : fmt::format("\x1b[{}8;5;{}m", layer, colour);
    }

    std::string output_;
    Tile last_;
};

void writeChanges(Pen& pen, const TileGrid& before, const TileGrid& after) {
    for (std::size_t row = 0; row < after.size(); ++row) {
        bool cursorIsHere = false;
        for (std::size_t column = 0; column < after[row].size(); ++column) {
            const bool changed = before[row][column] != after[row][column];
            if (changed && !cursorIsHere) pen.control(fmt::format("\x1b[{};{}H", row + 1, column + 1));
            if (changed) pen.write(after[row][column]);
            cursorIsHere = changed;
        }
    }
}

std::size_t gridWidth(const TileGrid& grid) { return grid.empty() ? 0 : grid.front().size(); }

}  // namespace

std::string ansiUpdate(const TileGrid& before, const TileGrid& after) {
    Pen pen;
    if (before.size() == after.size() && gridWidth(before) == gridWidth(after)) {
        writeChanges(pen, before, after);
    } else {
        pen.control("\x1b[m\x1b[2J");
        writeChanges(pen, TileGrid(after.size(), std::vector<Tile>(gridWidth(after))), after);
    }
    return pen.finish();
}

std::string ansiLines(const Picture& picture, const CellReader& reader) {
    std::string lines;
    for (const std::vector<Tile>& row : composeGrid(picture, reader, {kColumns + 4, kRows + 2})) {
        Pen pen;
        for (const Tile& tile : row) pen.write(tile);
        lines += pen.finish() + '\n';
    }
    return lines;
}

}  // namespace inkey::screen
