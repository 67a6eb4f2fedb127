#include "interpreter/live/spectator.hpp"

#include <algorithm>
#include <utility>

#include "interpreter/runtime/basic/code.hpp"

namespace inkey::live {
namespace {

using runtime::Ticks;

constexpr Ticks kReadingOfCell = runtime::kTicksPerSecond / 80;
constexpr Ticks kLongestReading = 2 * runtime::kTicksPerSecond;
/// A step in a game changes a few cells, and is taken in at a glance.
constexpr int kCellsAtGlance = 24;
constexpr Ticks kFlashTime = 16 * runtime::kTicksPerFrame;

}  // namespace

void Spectator::start(const runtime::Machine& machine) {
    sampler_.reset(machine);
    pacer_ = {};
    before_ = runtime::pictureOf(machine);
    read_ = before_.display;
    keyUntil_.reset();
    wasAwaitingKey_ = false;
}

Ticks Spectator::timeToRead() {
    int changed = 0;
    for (int row = 0; row < screen::kRows; ++row)
        for (int column = 0; column < screen::kColumns; ++column) {
            const screen::Glyph glyph = screen::glyphAt(before_.display, row, column);
            if (glyph != screen::Glyph{} && glyph != screen::glyphAt(read_, row, column)) ++changed;
        }
    read_ = before_.display;
    return pacer_.isActionGame()
               ? 0
               : std::min(std::max(changed - kCellsAtGlance, 0) * kReadingOfCell, kLongestReading);
}

void Spectator::follow(const runtime::Machine& machine, const runtime::Outputs& outputs,
                       const std::function<void()>& onPicture) {
    const Slice slice = sampler_.measure(machine, outputs);
    const bool isKeyNew = std::exchange(keyUntil_, machine.keyboard.releaseAt) != keyUntil_ && keyUntil_;
    const Ticks reading = isKeyNew ? timeToRead() : 0;
    Holds holds = pacer_.pace(slice, {speed_, machine.code->outline().isSinclair(), slice.hadKey});
    // The pace leaves a wait for a key to the person, and here it lasts as long as the script makes it.
    const bool hasWaited = std::exchange(wasAwaitingKey_, runtime::awaitsKey(machine)) && wasAwaitingKey_;
    if (speed_ != driver::Speed::max)
        holds = {holds.before + reading, hasWaited ? std::max(holds.after, slice.length) : holds.after};

    hold(before_, holds.before);
    if (onPicture) onPicture();
    if (slice.drew || holds.after != 0) before_ = runtime::pictureOf(machine);
    hold(before_, holds.after);
}

/// FLASH goes by the spectator's time, since the machine's leaps.
void Spectator::hold(screen::Picture picture, Ticks length) {
    while (length != 0) {
        const Ticks part = std::min(length, kFlashTime - shownFor_ % kFlashTime);
        picture.flashInverted = shownFor_ / kFlashTime % 2 == 1;
        show_(picture, part);
        shownFor_ += part;
        length -= part;
    }
}

}  // namespace inkey::live
