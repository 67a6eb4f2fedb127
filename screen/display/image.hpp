#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "screen/display/colour.hpp"

namespace inkey::screen {

struct Image {
    int width = 0;
    int height = 0;
    std::vector<Rgba> pixels;  ///< Row by row from the top left.

    static Image filled(int width, int height, Rgba colour);

    Rgba& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * width + x]; }
    const Rgba& at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }
    bool operator==(const Image&) const = default;
};

/// Each pixel becomes a square of `scale` by `scale`.
Image enlarge(const Image& image, int scale);

/// The bytes of a PNG file. Throws std::runtime_error for an image with no pixels.
std::string encodePng(const Image& image);

}  // namespace inkey::screen
