#pragma once

#include <cstddef>
#include <string>
#include <string_view>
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

/// The bytes of a PNG file, with a palette if 256 colours will do. Throws std::runtime_error for an image with no
/// pixels.
std::string encodePng(const Image& image);

constexpr unsigned kLargestPngSide = 4096;

/// Pixels that are mostly transparent become `background`. Throws std::invalid_argument with the cause.
Image decodePng(std::string_view bytes, Rgba background);

}  // namespace inkey::screen
