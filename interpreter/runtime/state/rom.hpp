// The ROM image that machine code calls. BASIC itself needs none.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string_view>

#include "screen/display/font.hpp"

namespace inkey::runtime {

using Rom = std::array<std::uint8_t, 16384>;

/// OpenSE BASIC, or null if this build was made without it.
const Rom* builtInRom();

/// Throws std::invalid_argument, with the cause in words, unless the bytes are a 16K image.
std::shared_ptr<const Rom> romFrom(std::string_view bytes);

screen::Font fontOf(const Rom& rom);

}  // namespace inkey::runtime
