#include "interpreter/live/pacer.hpp"

#include <algorithm>
#include <utility>

namespace inkey::live {
namespace {

using runtime::kTicksPerSecond;
using runtime::Ticks;
using Kind = Activity::Kind;

/// Even flat out, a program that has polled for so long and drawn nothing is only waiting, and may as well sleep.
constexpr Ticks kOnlyWaiting = 600 * kTicksPerSecond;
constexpr Ticks kLoadingScreen = 3 * kTicksPerSecond;
/// Long enough to see that a picture was there.
constexpr Ticks kGlance = kTicksPerSecond / 4;
/// A turn of a Microsoft delay loop takes about this long on an IBM PC. Nobody meant to wait for very many.
constexpr Ticks kDelayTurn = kTicksPerSecond / 1000;
constexpr Ticks kLongestMicrosoftDelay = 15 * kTicksPerSecond;

Ticks computedIn(const Slice& slice) { return slice.length - std::min(slice.waited, slice.length); }

}  // namespace

Holds Pacer::pace(const Slice& slice, const Manner& manner) {
    Holds holds;
    if (manner.speed == driver::Speed::max) {
        holds.after = isOnlyWaiting(slice, manner.tapIsWaiting) ? slice.length : 0;
    } else if (!manner.isSpectrum) {
        holds = paceMicrosoft(slice, manner.tapIsWaiting);
    } else if (manner.speed == driver::Speed::real) {
        holds = {computedIn(slice), slice.waited};
    } else {
        holds = paceSinclair(slice, manner.tapIsWaiting);
    }
    holdsLoadingScreen_ = false;
    if (manner.speed != driver::Speed::max) holdLoadingScreen(slice, holds);
    if (manner.speed == driver::Speed::max || !manner.isSpectrum) movesUnasked_ = 0;
    follow(slice);
    mayHurry_ = slice.polled && slice.waited == 0 && !slice.isTimed && !isActionGame() &&
                manner.speed != driver::Speed::real;
    return holds;
}

void Pacer::skip(Slice& slice, Ticks quiet) {
    slice.length -= quiet;
    // What is left of a delay loop that has had its longest hold is owed to nothing.
    if (delayed_ < kLongestHold) skipped_ += quiet;
    follow({.length = quiet});
}

Holds Pacer::paceSinclair(const Slice& slice, bool tapIsWaiting) {
    Holds holds{.after = slice.waited};
    // A game's loop is paced as it goes, so that each poll sees the keys of its own moment.
    const bool isInGame = isActionGame() && sincePoll_ < std::min(longestLoop_, kLongestBeat);
    if (isInGame || (!slice.awaitedKey && (slice.isTimed || sinceTimed_ < kLongestBeat)))
        holds.after += computedIn(slice);
    else if (slice.activity.kind == Kind::delaying && slice.hasNews)
        holds.after += timeOfDelay(slice);
    else
        skipped_ += computedIn(slice);

    const bool countsProgress = slice.rubbedOut && slice.rubbedOut->isCount && sinceComputing_ < kLongestHold;
    if ((slice.rubbedOut && !countsProgress) || slice.waited != 0 || slice.isTimed)
        holds.before = timeBeforeBeat(slice);
    holds.after += timeOnClock(slice);
    if (slice.polled) {
        const bool answers = tapIsWaiting && !isActionGame();
        const bool answered = std::exchange(isAnswering_, answers);
        if (sincePoll_ && skipped_ <= kLongestHold && !answers && !answered) holds.after += skipped_;
        hasRhythm_ = isActionGame();
    }
    if (slice.awaitedKey) hasRhythm_ = false;
    if (slice.polled || slice.awaitedKey) skipped_ = steadyFrames_ = 0;
    if (slice.drew || slice.sounded) delayed_ = 0;
    return holds;
}

// An empty loop waits by the machine's own clock. Any other is held once it has ended, when its length is known.
Holds Pacer::paceMicrosoft(const Slice& slice, bool tapIsWaiting) {
    const bool isDelaying = slice.activity.kind == Kind::delaying;
    Holds holds{.after = slice.waited};
    if (!isDelaying || slice.drew) {
        const Ticks delay = std::exchange(delayed_, 0);
        if (delay <= kLongestMicrosoftDelay) holds.before = delay;
    }
    if (isOnlyWaiting(slice, tapIsWaiting) || (isDelaying && slice.polled && !tapIsWaiting))
        holds.after = slice.length;
    else if (isDelaying && slice.waited == 0 && !slice.polled)
        delayed_ += slice.statements * kDelayTurn / slice.activity.loopLength;
    else
        skipped_ += computedIn(slice);
    holds.after += timeOnClock(slice);
    return holds;
}

bool Pacer::isOnlyWaiting(const Slice& slice, bool tapIsWaiting) const {
    return slice.polled && !slice.hadKey && !tapIsWaiting && sinceDrawing_ > kOnlyWaiting;
}

Ticks Pacer::timeOfDelay(const Slice& slice) {
    const Ticks time = std::min(computedIn(slice), kLongestHold - std::min(delayed_, kLongestHold));
    delayed_ += time;
    return time;
}

Ticks Pacer::timeBeforeBeat(const Slice& slice) {
    const Ticks skipped = std::exchange(skipped_, 0);
    if (std::exchange(hasRhythm_, true) && skipped <= kLongestBeat) return skipped;
    if (!slice.rubbedOut) return 0;
    const Ticks unseen = std::min(slice.rubbedOut->stood, skipped);
    return unseen <= kLongestBeat ? std::min(unseen, kGlance) : timeAfterLongWork(*slice.rubbedOut, unseen);
}

// A message only said that the work was going on. A picture, or a frame of a slow animation, is what it was for.
Ticks Pacer::timeAfterLongWork(const RubbingOut& rubbing, Ticks work) {
    const Ticks last = std::exchange(lastLongWork_, work);
    const bool isSteady = work <= kLongestHold && std::max(work, last) - std::min(work, last) < work / 4;
    steadyFrames_ = isSteady ? steadyFrames_ + 1 : 0;
    const bool isPicture = rubbing.cells > 2 * screen::kColumns;
    return isPicture || steadyFrames_ > 1 ? kGlance - std::min(delayed_, kGlance) : 0;
}

/// A program that keeps looking at the clock is waiting for it.
Ticks Pacer::timeOnClock(const Slice& slice) {
    if (slice.activity.kind != Kind::readingClock) return 0;
    const Ticks time =
        sinceReadingClock_ < kLongestBeat ? std::min(skipped_, sinceReadingClock_ + slice.length) : 0;
    skipped_ -= time;
    return time;
}

// The screen is held only when something is about to spoil it, since the program may show it for long enough.
void Pacer::holdLoadingScreen(const Slice& slice, Holds& holds) {
    holdsLoadingScreen_ = slice.drew && owedToLoadingScreen_ != 0;
    if (holdsLoadingScreen_) holds.before = std::max(holds.before, std::exchange(owedToLoadingScreen_, 0));
    if (slice.loadedScreen) owedToLoadingScreen_ = kLoadingScreen;
    owedToLoadingScreen_ -= std::min(owedToLoadingScreen_, holds.after);
    if (slice.awaitedKey || slice.polled) owedToLoadingScreen_ = 0;
}

void Pacer::follow(const Slice& slice) {
    sinceDrawing_ = slice.drew ? 0 : sinceDrawing_ + slice.length;
    sinceComputing_ = slice.activity.kind == Kind::computing ? 0 : sinceComputing_ + slice.length;
    sinceReadingClock_ = slice.activity.kind == Kind::readingClock ? 0 : sinceReadingClock_ + slice.length;
    sinceTimed_ = slice.awaitedKey ? kLongestHold : slice.isTimed ? 0 : sinceTimed_ + slice.length;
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
