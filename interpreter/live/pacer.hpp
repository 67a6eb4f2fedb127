// How much real time each slice of a run deserves. It reads no clock.
#pragma once

#include <optional>

#include "interpreter/driver/choices.hpp"
#include "interpreter/live/slice_sampler.hpp"

namespace inkey::live {

/// Real time, in ticks, to spend on the picture from before a slice and then on the one after it.
struct Holds {
    runtime::Ticks before = 0;
    runtime::Ticks after = 0;

    bool operator==(const Holds&) const = default;
};

class Pacer {
public:
    /// Nothing stands longer for a delay loop, and a longer gap between two polls is a computation.
    static constexpr runtime::Ticks kLongestHold = 2 * runtime::kTicksPerSecond;
    /// Events closer than this are one animation or one tune, whose rhythm is kept.
    static constexpr runtime::Ticks kLongestBeat = runtime::kTicksPerSecond / 2;

    struct Manner {
        driver::Speed speed = driver::Speed::automatic;
        bool isSpectrum = true;  ///< Other programs were not written for its slowness.
        bool tapIsWaiting = false;
    };

    Holds pace(const Slice& slice, const Manner& manner);
    /// Takes off the start of a slice this much time, in which nothing happened.
    void skip(Slice& slice, runtime::Ticks quiet);

    /// Whether the program polls the keyboard while things move by themselves.
    bool isActionGame() const { return movesUnasked_ >= kMovesOfAGame; }
    /// Whether the last hold only passes the time of a program that is waiting, so that a tap may cut it short.
    bool mayHurry() const { return mayHurry_; }
    /// Whether the last hold is for a loading screen, which a tap skips.
    bool holdsLoadingScreen() const { return holdsLoadingScreen_; }

private:
    static constexpr int kMovesOfAGame = 3;

    Holds paceSinclair(const Slice& slice, bool tapIsWaiting);
    Holds paceMicrosoft(const Slice& slice, bool tapIsWaiting);
    bool isOnlyWaiting(const Slice& slice, bool tapIsWaiting) const;
    runtime::Ticks timeOfDelay(const Slice& slice);
    runtime::Ticks timeBeforeBeat(const Slice& slice);
    runtime::Ticks timeAfterLongWork(const RubbingOut& rubbing, runtime::Ticks work);
    runtime::Ticks timeOnClock(const Slice& slice);
    void holdLoadingScreen(const Slice& slice, Holds& holds);
    void follow(const Slice& slice);

    runtime::Ticks skipped_ = 0;  ///< Since the last poll, wait or rubbing out.
    runtime::Ticks delayed_ = 0;  ///< In delay loops, since anything was drawn or heard.
    runtime::Ticks owedToLoadingScreen_ = 0;
    runtime::Ticks lastLongWork_ = 0;
    int steadyFrames_ = 0;
    bool hasRhythm_ = false;
    bool mayHurry_ = false;
    bool holdsLoadingScreen_ = false;
    bool isAnswering_ = false;  ///< A tap has ended a wait, and the person wants the result.

    std::optional<runtime::Ticks> sincePoll_;
    runtime::Ticks sinceDrawing_ = 0;
    runtime::Ticks sinceComputing_ = kLongestHold;
    runtime::Ticks sinceReadingClock_ = kLongestHold;
    runtime::Ticks sinceTimed_ = kLongestHold;
    runtime::Ticks longestLoop_ = 0;
    bool drewSincePoll_ = false;
    int movesUnasked_ = 0;
};

}  // namespace inkey::live
