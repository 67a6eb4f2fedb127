#pragma once

#include <cstdint>

namespace inkey::screen {

struct Rgba {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    bool operator==(const Rgba&) const = default;
};

/// A Spectrum colour, 0 to 7, has one bit each for blue, red and green.
constexpr Rgba paletteColour(int colour, bool bright = false) {
    const auto level = [&](int bit) -> std::uint8_t { return colour & bit ? (bright ? 0xFF : 0xD7) : 0; };
    return {.red = level(2), .green = level(4), .blue = level(1)};
}

/// The colours of one cell.
struct Attribute {
    std::uint8_t byte = 0;

    constexpr int ink() const { return byte & 7; }
    constexpr int paper() const { return byte >> 3 & 7; }
    constexpr bool bright() const { return (byte & 0x40) != 0; }
    constexpr bool flash() const { return (byte & 0x80) != 0; }
};

}  // namespace inkey::screen
