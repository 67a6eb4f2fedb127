#include "interpreter/runtime/view.hpp"

#include <algorithm>

namespace inkey::runtime {
namespace {

template <typename Bytes>
Bytes bytesAt(const Memory& memory, int address) {
    Bytes bytes;
    for (auto& byte : bytes) byte = memory.byte(address++);
    return bytes;
}

}  // namespace

screen::Picture pictureOf(const Machine& machine) {
    constexpr Ticks kFlashHalfPeriod = 16 * kTicksPerFrame;
    screen::Picture picture{.border = machine.border,
                            .flashInverted = machine.clock.now / kFlashHalfPeriod % 2 == 1};
    std::ranges::copy(machine.memory.display(), picture.display.begin());
    return picture;
}

screen::CharacterSet charactersOf(const Machine& machine) {
    const Memory& memory = machine.memory;
    screen::CharacterSet characters{
        machine.settings.font, {}, bytesAt<screen::Udgs>(memory, memory.word(sys::kUdg))};
    if (const int font = memory.word(sys::kChars) + 256; font != kFontAddress)
        characters.programFont = bytesAt<screen::Font>(memory, font);
    return characters;
}

std::vector<std::string> screenText(const Machine& machine) {
    return screen::screenText(machine.memory.display(), screen::CellReader(charactersOf(machine)));
}

std::string rowText(const Row& row, const screen::CellReader& reader) {
    std::string text;
    for (const screen::Glyph& glyph : row) text += screen::toUtf8(reader.read(glyph).code);
    text.erase(text.find_last_not_of(' ') + 1);
    return text;
}

}  // namespace inkey::runtime
