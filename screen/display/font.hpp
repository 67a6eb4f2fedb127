#pragma once

#include <array>
#include <cstdint>

namespace inkey::screen {

/// Eight bytes for each of the codes 32 to 127, as a Spectrum keeps them at 15616.
using Font = std::array<std::uint8_t, 768>;

/// inkey's own drawing of the character set.
const Font& builtInFont();

}  // namespace inkey::screen
