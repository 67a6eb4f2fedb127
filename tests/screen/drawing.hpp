// Builds pictures for tests.
#pragma once

#include <algorithm>
#include <string_view>

#include "screen/display/cell.hpp"
#include "screen/display/picture.hpp"

namespace inkey::screen {

constexpr Glyph kInvader{0x18, 0x3C, 0x7E, 0xDB, 0xFF, 0x24, 0x5A, 0x81};

inline Picture blankPicture() {
    Picture picture;
    std::fill_n(&picture.display[kBitmapBytes], kCells, 0x38);
    return picture;
}

inline Glyph fontGlyph(int code) {
    Glyph glyph;
    std::copy_n(&builtInFont()[(code - kFirstCharacter) * kCellSize], kCellSize, glyph.begin());
    return glyph;
}

inline Glyph inverted(Glyph glyph) {
    for (std::uint8_t& line : glyph) line = ~line;
    return glyph;
}

inline void put(Picture& picture, int row, int column, const Glyph& glyph) {
    for (int line = 0; line < kCellSize; ++line) picture.display[bitmapOffset(row, column, line)] = glyph[line];
}

inline void print(Picture& picture, int row, int column, std::string_view text) {
    for (const char code : text) put(picture, row, column++, fontGlyph(code));
}

}  // namespace inkey::screen
