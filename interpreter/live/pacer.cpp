#include "interpreter/live/pacer.hpp"

#include <algorithm>
#include <utility>

namespace inkey::live {
namespace {

/// Even flat out, a program that has polled for so long and drawn nothing is only waiting, and may as well sleep.
constexpr runtime::Ticks kOnlyWaiting = 600 * runtime::kTicksPerSecond;

}  // namespace

Holds Pacer::pace(const Slice& slice, const Manner& manner) {
    Holds holds;
    if (manner.speed == driver::Speed::max || !manner.isSpectrum) {
        const bool sleeps = slice.polled && !slice.hadKey && !manner.tapIsWaiting && sinceDrawing_ > kOnlyWaiting;
        holds.after = sleeps ? slice.length : manner.speed == driver::Speed::max ? 0 : slice.waited;
        movesUnasked_ = 0;
    } else if (manner.speed == driver::Speed::real) {
        holds = {slice.length - std::min(slice.waited, slice.length), slice.waited};
    } else {
        holds = paceAutomatically(slice, manner.tapIsWaiting);
    }
    follow(slice);
    mayHurry_ = slice.polled && slice.waited == 0 && !isActionGame() && manner.speed != driver::Speed::real;
    return holds;
}

Holds Pacer::paceAutomatically(const Slice& slice, bool tapIsWaiting) {
    const runtime::Ticks computed = slice.length - std::min(slice.waited, slice.length);
    Holds holds{.after = slice.waited};
    // A game's loop is paced as it goes, so that each poll sees the keys of its own moment.
    if (isActionGame() && sincePoll_ < std::min(longestLoop_, kLongestBeat))
        holds.after += computed;
    else
        skipped_ += computed;

    if (slice.overwrote || slice.waited != 0) holds.before = timeBeforeBeat(slice);
    if (slice.polled) {
        const bool answers = tapIsWaiting && !isActionGame();
        const bool answered = std::exchange(isAnswering_, answers);
        if (sincePoll_ && skipped_ <= kLongestHold && !answers && !answered) holds.after += skipped_;
        hasRhythm_ = isActionGame();
    }
    if (slice.awaitedKey) hasRhythm_ = false;
    if (slice.polled || slice.awaitedKey) skipped_ = 0;
    return holds;
}

runtime::Ticks Pacer::timeBeforeBeat(const Slice& slice) {
    const runtime::Ticks skipped = std::exchange(skipped_, 0);
    if (std::exchange(hasRhythm_, true) && skipped <= kLongestBeat) return skipped;
    return std::min({slice.overwrote.value_or(0), skipped, kLongestHold});
}

void Pacer::follow(const Slice& slice) {
    sinceDrawing_ = slice.drew ? 0 : sinceDrawing_ + slice.length;
    drewSincePoll_ |= slice.drew;
    if (sincePoll_) *sincePoll_ += slice.length;
    const bool loopHasEnded = slice.awaitedKey || sincePoll_ > kLongestHold || sinceDrawing_ > kLongestHold;
    if (loopHasEnded || (slice.hadKey && !isActionGame())) longestLoop_ = movesUnasked_ = 0;
    if (slice.polled) {
        if (std::exchange(drewSincePoll_, false) && sincePoll_ && !isActionGame()) ++movesUnasked_;
        if (movesUnasked_ > 1) longestLoop_ = std::max(longestLoop_, sincePoll_.value_or(0));
        sincePoll_ = 0;
    }
    if (slice.awaitedKey) sincePoll_.reset();
}

}  // namespace inkey::live
