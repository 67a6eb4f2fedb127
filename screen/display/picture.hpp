#pragma once

#include <cstdint>

#include "screen/display/colour.hpp"
#include "screen/display/image.hpp"
#include "screen/display/layout.hpp"

namespace inkey::screen {

/// Everything that the television shows at one moment.
struct Picture {
    Display display{};
    std::uint8_t border = 7;
    bool flashInverted = false;  ///< The half of the FLASH cycle in which ink and paper change places.

    bool operator==(const Picture&) const = default;
};

constexpr int kBorderWidth = 32;
constexpr int kBorderHeight = 24;
constexpr int kImageWidth = kWidth + 2 * kBorderWidth;
constexpr int kImageHeight = kHeight + 2 * kBorderHeight;

/// A cell's attribute as it shows now: FLASH is cleared, having swapped ink and paper if that is due.
Attribute shownAttribute(const Picture& picture, int row, int column);

/// The picture inside its border: kImageWidth by kImageHeight pixels, times `scale`.
Image render(const Picture& picture, int scale = 1);

}  // namespace inkey::screen
