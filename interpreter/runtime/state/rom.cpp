#include "interpreter/runtime/state/rom.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "interpreter/runtime/state/system_variables.hpp"

namespace inkey::runtime {

const Rom* builtInRom() {
#ifdef INKEY_HAS_ROM
    static constexpr Rom kImage = {
#include "built_in_rom.inc"
    };
    return &kImage;
#else
    return nullptr;
#endif
}

std::shared_ptr<const Rom> romFrom(std::string_view bytes) {
    Rom rom;
    if (bytes.size() != rom.size())
        throw std::invalid_argument(
            fmt::format("a 48K Spectrum's ROM has {} bytes, and this has {}", rom.size(), bytes.size()));
    std::ranges::copy(bytes, rom.begin());
    return std::make_shared<const Rom>(rom);
}

screen::Font fontOf(const Rom& rom) {
    screen::Font font;
    std::copy_n(rom.begin() + kFontAddress, font.size(), font.begin());
    return font;
}

}  // namespace inkey::runtime
