#include "screen/display/image.hpp"

#include <fmt/format.h>
#include <png.h>

#include <stdexcept>

namespace inkey::screen {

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
    png_image png{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(image.width),
                  .height = static_cast<png_uint_32>(image.height),
                  .format = PNG_FORMAT_RGBA};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    std::string bytes(size, '\0');
    if (!png_image_write_to_memory(&png, bytes.data(), &size, 0, image.pixels.data(), 0, nullptr))
        throw std::runtime_error(fmt::format("cannot make a PNG: {}", png.message));
    bytes.resize(size);
    return bytes;
}

}  // namespace inkey::screen
