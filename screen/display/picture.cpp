#include "screen/display/picture.hpp"

namespace inkey::screen {
namespace {

void renderCell(const Picture& picture, int row, int column, Image& image) {
    const Attribute attribute = shownAttribute(picture, row, column);
    const Rgba ink = paletteColour(attribute.ink(), attribute.bright());
    const Rgba paper = paletteColour(attribute.paper(), attribute.bright());
    const Glyph glyph = glyphAt(picture.display, row, column);
    const int left = kBorderWidth + column * kCellSize;
    const int top = kBorderHeight + row * kCellSize;
    for (int y = 0; y < kCellSize; ++y)
        for (int x = 0; x < kCellSize; ++x) image.at(left + x, top + y) = glyph[y] & 0x80 >> x ? ink : paper;
}

}  // namespace

Attribute shownAttribute(const Picture& picture, int row, int column) {
    const Attribute stored{picture.display[attributeOffset(row, column)]};
    const bool swapped = stored.flash() && picture.flashInverted;
    const int colours = swapped ? stored.ink() << 3 | stored.paper() : stored.paper() << 3 | stored.ink();
    return {static_cast<std::uint8_t>(colours | (stored.bright() ? 0x40 : 0))};
}

Image render(const Picture& picture, int scale) {
    Image image = Image::filled(kImageWidth, kImageHeight, paletteColour(picture.border));
    for (int row = 0; row < kRows; ++row)
        for (int column = 0; column < kColumns; ++column) renderCell(picture, row, column, image);
    if (scale > 1) return enlarge(image, scale);
    return image;
}

}  // namespace inkey::screen
