// How much real time each slice of a run deserves. It reads no clock.
#pragma once

#include "interpreter/driver/choices.hpp"
#include "interpreter/live/slice_watch.hpp"

namespace inkey::live {

/// Real time, in ticks, to spend on the picture from before a slice and then on the one after it.
struct Holds {
    runtime::Ticks before = 0;
    runtime::Ticks after = 0;

    bool operator==(const Holds&) const = default;
};

class Pacer {
public:
    /// Nothing stands longer at `auto`, and a longer gap between two polls is a computation.
    static constexpr runtime::Ticks kLongestHold = 2 * runtime::kTicksPerSecond;
    /// Events closer than this are one animation or one tune, whose rhythm is kept.
    static constexpr runtime::Ticks kLongestBeat = runtime::kTicksPerSecond / 2;

    struct Manner {
        driver::Speed speed = driver::Speed::automatic;
        bool isSpectrum = true;  ///< Other programs were not written for its slowness.
        bool tapIsWaiting = false;
    };

    Holds pace(const Slice& slice, const Manner& manner);

    /// Whether the program polls the keyboard while things move by themselves.
    bool isActionGame() const { return movesUnasked_ >= kMovesOfAGame; }
    /// Whether the last hold only passes the time of a program that is waiting, so that a tap may cut it short.
    bool mayHurry() const { return mayHurry_; }

private:
    static constexpr int kMovesOfAGame = 3;

    Holds paceAutomatically(const Slice& slice, bool tapIsWaiting);
    runtime::Ticks timeBeforeBeat(const Slice& slice);
    void follow(const Slice& slice);

    runtime::Ticks skipped_ = 0;  ///< Since the last poll, wait or overwriting.
    bool hasRhythm_ = false;
    bool mayHurry_ = false;
    bool isAnswering_ = false;  ///< A tap has ended a wait, and the person wants the result.

    std::optional<runtime::Ticks> sincePoll_;
    runtime::Ticks sinceDrawing_ = 0;
    runtime::Ticks longestLoop_ = 0;
    bool drewSincePoll_ = false;
    int movesUnasked_ = 0;
};

}  // namespace inkey::live
