#include <fmt/format.h>
#include <png.h>

#include <memory>
#include <stdexcept>

#include "screen/display/image.hpp"

namespace inkey::screen {

Image decodePng(std::string_view bytes, Rgba background) {
    png_image png{.version = PNG_IMAGE_VERSION};
    const std::unique_ptr<png_image, decltype(&png_image_free)> owner(&png, png_image_free);
    const auto require = [&](int succeeded) {
        if (succeeded == 0)
            throw std::invalid_argument(fmt::format("the PNG is cut short or corrupt: {}", png.message));
    };
    require(png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()));
    if (png.width > kLargestPngSide || png.height > kLargestPngSide)
        throw std::invalid_argument(fmt::format("the picture is {} by {} pixels: the limit is {} each way",
                                                png.width, png.height, kLargestPngSide));
    png.format = PNG_FORMAT_RGBA;
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    Image image = Image::filled(static_cast<int>(png.width), static_cast<int>(png.height), {});
    require(png_image_finish_read(&png, nullptr, image.pixels.data(), 0, nullptr));
    for (Rgba& pixel : image.pixels) {
        pixel = pixel.alpha < 128 ? background : pixel;
        pixel.alpha = 255;
    }
    return image;
}

}  // namespace inkey::screen
