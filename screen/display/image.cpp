#include "screen/display/image.hpp"

#include <fmt/format.h>
#include <png.h>

#include <algorithm>
#include <cstdint>
#include <stdexcept>

namespace inkey::screen {
namespace {

std::string writePng(const Image& image, png_image png, const void* pixels, const Rgba* palette) {
    png.version = PNG_IMAGE_VERSION;
    png.width = static_cast<png_uint_32>(image.width);
    png.height = static_cast<png_uint_32>(image.height);
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    std::string bytes(size, '\0');
    if (!png_image_write_to_memory(&png, bytes.data(), &size, 0, pixels, 0, palette))
        throw std::runtime_error(fmt::format("cannot make a PNG: {}", png.message));
    bytes.resize(size);
    return bytes;
}

}  // namespace

static_assert(sizeof(Rgba) == 4, "pixels are handed to libraries as plain bytes");

Image Image::filled(int width, int height, Rgba colour) {
    return {width, height, std::vector(static_cast<std::size_t>(width) * height, colour)};
}

Image enlarge(const Image& image, int scale) {
    Image large = Image::filled(image.width * scale, image.height * scale, {});
    for (int y = 0; y < large.height; ++y)
        for (int x = 0; x < large.width; ++x) large.at(x, y) = image.at(x / scale, y / scale);
    return large;
}

std::string encodePng(const Image& image) {
    std::vector<Rgba> palette;
    std::vector<std::uint8_t> indices(image.pixels.size());
    std::size_t index = 0;
    for (std::size_t at = 0; at < indices.size(); ++at) {
        const Rgba pixel = image.pixels[at];
        if (palette.empty() || pixel != palette[index]) index = std::ranges::find(palette, pixel) - palette.begin();
        if (index > UINT8_MAX) return writePng(image, {.format = PNG_FORMAT_RGBA}, image.pixels.data(), nullptr);
        if (index == palette.size()) palette.push_back(pixel);
        indices[at] = static_cast<std::uint8_t>(index);
    }
    const png_image png{.format = PNG_FORMAT_RGBA_COLORMAP,
                        .flags = PNG_IMAGE_FLAG_FAST,
                        .colormap_entries = static_cast<png_uint_32>(palette.size())};
    return writePng(image, png, indices.data(), palette.data());
}

}  // namespace inkey::screen
