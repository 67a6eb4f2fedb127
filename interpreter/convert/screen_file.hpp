// Pictures in and out: the 6912 bytes of a Spectrum's screen, and PNG files.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "interpreter/source/contents.hpp"
#include "interpreter/tape/formats.hpp"
#include "screen/display/picture.hpp"

namespace inkey::convert {

constexpr std::uint16_t kScreenAddress = 16384;
constexpr std::size_t kMemorySize = 65536;

struct ScreenFile {
    std::string display;
    std::vector<int> clashes;  ///< The cells, counted along the rows, that had more colours than a cell can show.
};

/// From a .scr, a PNG, a snapshot or a tape's first SCREEN$. Throws std::invalid_argument with the cause.
ScreenFile readScreen(const source::Medium& medium);

/// Names the cells, as a warning's message.
std::string describeClashes(const std::vector<int>& cells);

/// The bytes of a file in one of the formats for a picture. `shown` is how the display is to look.
std::string writeScreen(tape::Format::Id format, screen::DisplayView display, const screen::Image& shown);
/// The same, as 256 by 192 pixels with no border.
std::string writeScreen(tape::Format::Id format, std::string_view display);

}  // namespace inkey::convert
