#include "screen/terminal/tile.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace inkey::screen {
namespace {

constexpr int kPixelsInCell = kCellSize * kCellSize;
/// A block graphic stands for a shape that differs from it in no more pixels than this.
constexpr int kBlockTolerance = 6;

/// The six levels of xterm's colour cube include both of the Spectrum's exactly.
std::uint8_t xtermColour(int colour, bool bright) {
    const auto level = [](int intensity) { return intensity == 0 ? 0 : (intensity - 55) / 40; };
    const Rgba rgba = paletteColour(colour, bright);
    return 16 + 36 * level(rgba.red) + 6 * level(rgba.green) + level(rgba.blue);
}

int pixelsDiffering(const Glyph& first, const Glyph& second) {
    return std::popcount(std::bit_cast<std::uint64_t>(first) ^ std::bit_cast<std::uint64_t>(second));
}

/// The empty and full blocks are left out, so that a single point never vanishes.
std::optional<char32_t> similarBlock(const Glyph& glyph) {
    for (int code = kFirstBlock + 1; code < kFirstUdg - 1; ++code)
        if (pixelsDiffering(glyph, blockGlyph(code)) <= kBlockTolerance) return toCodePoint(code);
    return std::nullopt;
}

/// A dot covers four pixels by two. In a solid shape it is raised if half of them are ink; among thin lines, which
/// would vanish by that rule, if it has half the ink of the fullest dot.
char32_t brailleFor(const Glyph& glyph) {
    constexpr std::array<int, 8> kDotBits{0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80};
    std::array<int, kDotBits.size()> ink{};
    for (int line = 0; line < kCellSize; ++line) {
        ink[line / 2 * 2] += std::popcount(glyph[line] & 0xF0U);
        ink[line / 2 * 2 + 1] += std::popcount(glyph[line] & 0x0FU);
    }
    const int fullest = std::ranges::max(ink);
    const int enough = fullest >= 6 ? 4 : (fullest + 1) / 2;
    char32_t pattern = U'\u2800';
    for (std::size_t dot = 0; dot < ink.size(); ++dot)
        if (ink[dot] >= enough) pattern |= kDotBits[dot];
    return pattern;
}

struct Likeness {
    char32_t character;
    bool inverse;
};

Likeness likenessOf(Glyph glyph, const CellReader& reader) {
    const Cell cell = reader.read(glyph);
    if (cell.kind == Cell::Kind::character || cell.kind == Cell::Kind::block)
        return {toCodePoint(cell.code), cell.inverse};
    if (const auto block = similarBlock(glyph)) return {*block, false};
    // Even eight dots leave most of a tile bare, so a nearly full cell is drawn as holes in its ink.
    const bool nearlyFull = pixelsDiffering(glyph, Glyph{}) > kPixelsInCell * 2 / 3;
    if (nearlyFull)
        for (std::uint8_t& line : glyph) line = ~line;
    return {brailleFor(glyph), nearlyFull};
}

}  // namespace

Tile tileAt(const Picture& picture, int row, int column, const CellReader& reader) {
    const Attribute attribute = shownAttribute(picture, row, column);
    const std::uint8_t ink = xtermColour(attribute.ink(), attribute.bright());
    const std::uint8_t paper = xtermColour(attribute.paper(), attribute.bright());
    const auto [character, inverse] = likenessOf(glyphAt(picture.display, row, column), reader);
    return inverse ? Tile{character, paper, ink} : Tile{character, ink, paper};
}

Tile borderTile(const Picture& picture) {
    const std::uint8_t colour = xtermColour(picture.border, false);
    return {U' ', colour, colour};
}

}  // namespace inkey::screen
