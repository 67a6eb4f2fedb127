#include "interpreter/live/slice_watch.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace inkey::live {
namespace {

runtime::Ticks lengthOfTones(const runtime::Outputs& outputs) {
    double seconds = 0;
    for (const screen::Tone& tone : outputs.tones) seconds += tone.seconds;
    return static_cast<runtime::Ticks>(seconds * runtime::kTicksPerSecond);
}

bool isSameRow(screen::DisplayView a, screen::DisplayView b, int row) {
    const auto isSameAt = [&](int offset) { return std::memcmp(&a[offset], &b[offset], screen::kColumns) == 0; };
    for (int line = 0; line < screen::kCellSize; ++line)
        if (!isSameAt(screen::bitmapOffset(row, 0, line))) return false;
    return isSameAt(screen::attributeOffset(row, 0));
}

}  // namespace

void SliceWatch::reset(const runtime::Machine& machine) {
    *this = {};
    std::memcpy(display_.data(), machine.memory.display().data(), display_.size());
    clock_ = machine.clock;
    looks_ = machine.keyboard.looks;
    awaitedKey_ = runtime::awaitsKey(machine);
}

Slice SliceWatch::measure(const runtime::Machine& machine, const runtime::Outputs& outputs) {
    const runtime::Clock before = std::exchange(clock_, machine.clock);
    const bool beganAwaitingKey = std::exchange(awaitedKey_, runtime::awaitsKey(machine));
    Slice slice{.length = clock_.now - before.now,
                .awaitedKey = beganAwaitingKey || awaitedKey_,
                .polled = std::exchange(looks_, machine.keyboard.looks) != machine.keyboard.looks,
                .hadKey = !machine.keyboard.down.empty(),
                .drew = std::memcmp(display_.data(), machine.memory.display().data(), display_.size()) != 0};
    slice.waited = slice.awaitedKey ? lengthOfTones(outputs) : clock_.waiting - before.waiting;
    if (slice.drew) slice.overwrote = compareCells(machine);

    // A BEEP is too short to read by: a message that comes with one is still held by the loop after it.
    const bool paused = slice.waited != 0 && outputs.tones.empty();
    if ((slice.awaitedKey || slice.polled || paused) && std::exchange(hasDrawn_, false)) drawn_ = {};
    return slice;
}

std::optional<runtime::Ticks> SliceWatch::compareCells(const runtime::Machine& machine) {
    std::optional<runtime::Ticks> longest;
    for (int row = 0; row < screen::kRows; ++row) {
        if (isSameRow(display_, machine.memory.display(), row)) continue;
        for (int column = 0; column < screen::kColumns; ++column) {
            const runtime::Ticks stood = clock_.now - drawn_[row * screen::kColumns + column].at;
            if (compareCell(machine, row, column)) longest = std::max(longest.value_or(0), stood);
        }
    }
    std::memcpy(display_.data(), machine.memory.display().data(), display_.size());
    hasDrawn_ = true;
    return longest;
}

// Rubbing out is not drawing, so a screen that is cleared and then filled has overwritten nothing.
bool SliceWatch::compareCell(const runtime::Machine& machine, int row, int column) {
    constexpr int kInkBits = 7;
    const screen::DisplayView display = machine.memory.display();
    const screen::Glyph was = screen::glyphAt(display_, row, column);
    const screen::Glyph is = screen::glyphAt(display, row, column);
    const int colours = display[screen::attributeOffset(row, column)];
    const int changedColours = colours ^ display_[screen::attributeOffset(row, column)];
    if (was == is && changedColours == 0) return false;

    const bool isBlank = is == screen::Glyph{};
    const bool recoloured = was == is && (changedColours & (isBlank ? ~kInkBits : 0xFF)) != 0;
    Drawn& drawn = drawn_[row * screen::kColumns + column];
    bool overwrote = recoloured && drawn.colours;
    for (int line = 0; line < screen::kCellSize; ++line) {
        overwrote |= (drawn.pixels[line] & ~is[line]) != 0;
        drawn.pixels[line] = (drawn.pixels[line] | ~was[line]) & is[line];
    }
    if (recoloured) drawn.colours = !isBlank || colours != machine.memory.byte(runtime::sys::kAttrP);
    drawn.at = clock_.now;
    return overwrote;
}

}  // namespace inkey::live
