#include <algorithm>

#include "interpreter/tools/golden/difference.hpp"

namespace inkey::golden {
namespace {

using screen::Image;
using screen::Rgba;

constexpr int kGap = 12;
constexpr int kPanelWidth = screen::kImageWidth + kGap;
constexpr int kPanelHeight = screen::kImageHeight + kGap;
constexpr Rgba kBackground{48, 48, 48};
constexpr Rgba kChangedPixel{255, 0, 64};
constexpr Rgba kChangedCell{255, 230, 0};

Rgba faded(Rgba colour) {
    const auto grey = static_cast<std::uint8_t>((colour.red + colour.green + colour.blue) / 9);
    return {grey, grey, grey};
}

/// The actual screen in dim grey, with each changed cell in yellow and each changed pixel in red. A cell can change
/// and look the same, as when it starts to flash.
Image highlight(const Mismatch& mismatch, const Image& expected, Image actual) {
    for (int y = 0; y < actual.height; ++y) {
        for (int x = 0; x < actual.width; ++x) {
            const int across = x - screen::kBorderWidth;
            const int down = y - screen::kBorderHeight;
            const int at = down / screen::kCellSize * screen::kColumns + across / screen::kCellSize;
            const bool inChangedCell = across >= 0 && across < screen::kWidth && down >= 0 &&
                                       down < screen::kHeight &&
                                       mismatch.expected->cells[at] != mismatch.actual->cells[at];
            Rgba& pixel = actual.at(x, y);
            pixel = pixel != expected.at(x, y) ? kChangedPixel : inChangedCell ? kChangedCell : faded(pixel);
        }
    }
    return actual;
}

void drawPanel(Image& sheet, int row, int column, const Image& panel) {
    for (int y = 0; y < panel.height; ++y)
        std::copy_n(&panel.at(0, y), panel.width,
                    &sheet.at(kGap + column * kPanelWidth, kGap + row * kPanelHeight + y));
}

void drawCaption(Image& panel, std::string_view caption) {
    constexpr int kMargin = 2;
    constexpr Rgba kWhite{255, 255, 255};
    const int width = std::min(static_cast<int>(caption.size()) * screen::kCellSize, panel.width);
    for (int x = 0; x < width; ++x) {
        const auto glyph = standardShape(caption[x / screen::kCellSize]).value_or(screen::Glyph{});
        for (int y = 0; y < screen::kCellSize + kMargin; ++y) {
            const bool isInk = y < screen::kCellSize && (glyph[y] << x % screen::kCellSize & 0x80) != 0;
            panel.at(x, y) = isInk ? kWhite : kBackground;
        }
    }
}

}  // namespace

Image differenceImage(const std::vector<Mismatch>& mismatches) {
    const auto rows = static_cast<int>(mismatches.size());
    Image sheet = Image::filled(kGap + 3 * kPanelWidth, kGap + rows * kPanelHeight, kBackground);
    for (int row = 0; row < rows; ++row) {
        const Mismatch& mismatch = mismatches[row];
        std::array<Image, 3> panels{screen::render(pictureOf(*mismatch.expected)),
                                    screen::render(pictureOf(*mismatch.actual))};
        panels[2] = highlight(mismatch, panels[0], panels[1]);
        const std::array<std::string, 3> captions{"expected: " + mismatch.actual->name + ' ', "actual ",
                                                  "difference "};
        for (int column = 0; column < 3; ++column) {
            drawCaption(panels[column], captions[column]);
            drawPanel(sheet, row, column, panels[column]);
        }
    }
    return sheet;
}

}  // namespace inkey::golden
