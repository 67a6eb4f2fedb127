#include "interpreter/live/damage_tracker.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "interpreter/runtime/state/system_variables.hpp"

namespace inkey::live {
namespace {

bool isSameRow(screen::DisplayView a, screen::DisplayView b, int row) {
    const auto isSameAt = [&](int offset) { return std::memcmp(&a[offset], &b[offset], screen::kColumns) == 0; };
    for (int line = 0; line < screen::kCellSize; ++line)
        if (!isSameAt(screen::bitmapOffset(row, 0, line))) return false;
    return isSameAt(screen::attributeOffset(row, 0));
}

bool isDigit(const runtime::Memory& memory, const screen::Glyph& glyph) {
    const int font = memory.word(runtime::sys::kChars);
    for (int digit = '0'; digit <= '9'; ++digit) {
        int line = 0;
        while (line < screen::kCellSize && glyph[line] == memory.byte(font + digit * screen::kCellSize + line))
            ++line;
        if (line == screen::kCellSize) return true;
    }
    return false;
}

}  // namespace

void DamageTracker::reset(const runtime::Machine& machine) {
    forget();
    std::ranges::copy(machine.memory.display(), display_.begin());
    border_ = machine.border;
}

void DamageTracker::forget() {
    if (std::exchange(hasDrawn_, false)) drawn_ = {};
    borderDrawnAt_.reset();
}

bool DamageTracker::differsFrom(const runtime::Machine& machine) const {
    return std::memcmp(display_.data(), machine.memory.display().data(), display_.size()) != 0;
}

std::optional<RubbingOut> DamageTracker::follow(const runtime::Machine& machine) {
    std::optional<RubbingOut> rubbing = differsFrom(machine) ? followCells(machine) : std::nullopt;
    if (std::exchange(border_, machine.border) == machine.border) return rubbing;
    if (borderDrawnAt_ && !rubbing) rubbing = {.stood = machine.clock.now - *borderDrawnAt_};
    borderDrawnAt_ = machine.clock.now;
    hasDrawn_ = true;
    return rubbing;
}

std::optional<RubbingOut> DamageTracker::followCells(const runtime::Machine& machine) {
    const screen::DisplayView display = machine.memory.display();
    RubbingOut rubbing;
    bool hasCounted = false;
    bool isAllDigits = true;
    for (int row = 0; row < screen::kRows; ++row) {
        if (isSameRow(display_, display, row)) continue;
        for (int column = 0; column < screen::kColumns; ++column) {
            const runtime::Ticks stood = machine.clock.now - drawn_[row * screen::kColumns + column].at;
            if (!isRubbedOut(machine, row, column)) continue;
            rubbing.stood = std::max(rubbing.stood, stood);
            ++rubbing.cells;
            if (!isAllDigits) continue;
            // A number that grows or shrinks also turns digits into other things.
            const bool wasDigit = isDigit(machine.memory, screen::glyphAt(display_, row, column));
            const bool isDigitNow = isDigit(machine.memory, screen::glyphAt(display, row, column));
            hasCounted |= wasDigit && isDigitNow;
            isAllDigits = wasDigit || isDigitNow;
        }
    }
    std::ranges::copy(display, display_.begin());
    rubbing.isCount = hasCounted && isAllDigits;
    return rubbing.cells == 0 ? std::nullopt : std::optional(rubbing);
}

// Rubbing out is not drawing, so a screen that is cleared and then filled has lost nothing. Nor has a background
// that is covered once, as when a title is put together.
bool DamageTracker::isRubbedOut(const runtime::Machine& machine, int row, int column) {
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
    bool hasLost = recoloured && drawn.colours;
    bool hasGained = false;
    for (int line = 0; line < screen::kCellSize; ++line) {
        hasLost |= (drawn.pixels[line] & ~is[line]) != 0;
        hasGained |= (is[line] & ~was[line]) != 0;
        drawn.pixels[line] = (drawn.pixels[line] | ~was[line]) & is[line];
    }
    if (recoloured) drawn.colours = !isBlank || colours != machine.memory.byte(runtime::sys::kAttrP);
    drawn.at = machine.clock.now;
    hasDrawn_ |= hasGained || drawn.colours;
    return hasLost && (!hasGained || std::exchange(drawn.wasCovered, true));
}

}  // namespace inkey::live
