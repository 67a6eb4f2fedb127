// Where each cell and pixel lives in the 6912 bytes of display memory.
#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace inkey::screen {

constexpr int kColumns = 32;
constexpr int kRows = 24;
constexpr int kCells = kColumns * kRows;
constexpr int kCellSize = 8;
constexpr int kWidth = kColumns * kCellSize;
constexpr int kHeight = kRows * kCellSize;
constexpr int kBitmapBytes = kCells * kCellSize;
constexpr int kDisplayBytes = kBitmapBytes + kCells;

using Display = std::array<std::uint8_t, kDisplayBytes>;
using DisplayView = std::span<const std::uint8_t, kDisplayBytes>;

/// The eight pixel rows of a cell, top first.
using Glyph = std::array<std::uint8_t, kCellSize>;

/// The screen is stored in thirds, and within a third the first pixel row of every cell comes first.
constexpr int bitmapOffset(int row, int column, int pixelRow = 0) {
    return (row & 24) * 256 + pixelRow * 256 + (row & 7) * kColumns + column;
}

constexpr int attributeOffset(int row, int column) { return kBitmapBytes + row * kColumns + column; }

constexpr Glyph glyphAt(DisplayView display, int row, int column) {
    Glyph glyph{};
    const int top = bitmapOffset(row, column);
    for (int line = 0; line < kCellSize; ++line) glyph[line] = display[top + line * bitmapOffset(0, 0, 1)];
    return glyph;
}

/// Codes 128 to 143: each of the low four bits fills one quarter of the cell.
constexpr Glyph blockGlyph(int code) {
    Glyph glyph{};
    for (int line = 0; line < kCellSize; ++line) {
        const int half = line < kCellSize / 2 ? code : code >> 2;
        glyph[line] = static_cast<std::uint8_t>((half & 1 ? 0x0F : 0) | (half & 2 ? 0xF0 : 0));
    }
    return glyph;
}

}  // namespace inkey::screen
