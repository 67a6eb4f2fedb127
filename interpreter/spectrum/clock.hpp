// Spectrum time, counted in the processor's T-states.
#pragma once

#include <cstdint>
#include <limits>

namespace inkey::spectrum {

using Ticks = std::uint64_t;

constexpr Ticks kTicksPerSecond = 3'500'000;
constexpr Ticks kTicksPerFrame = 69'888;
constexpr Ticks kForever = std::numeric_limits<Ticks>::max();

constexpr double toSeconds(Ticks ticks) { return static_cast<double>(ticks) / kTicksPerSecond; }
constexpr double toFrames(Ticks ticks) { return static_cast<double>(ticks) / kTicksPerFrame; }

struct Clock {
    Ticks now = 0;
    /// Parts of `now`, for the profiler and for pacing.
    Ticks searchingLines = 0;
    Ticks searchingVariables = 0;
    Ticks waiting = 0;        ///< In PAUSE or BEEP, or for a key, or in HALT.
    Ticks inMachineCode = 0;  ///< Its waiting is in `waiting` as well.

    void searchLines(Ticks ticks) {
        now += ticks;
        searchingLines += ticks;
    }
    void searchVariables(Ticks ticks) {
        now += ticks;
        searchingVariables += ticks;
    }
    void wait(Ticks ticks) {
        now += ticks;
        waiting += ticks;
    }

    bool operator==(const Clock&) const = default;
};

}  // namespace inkey::spectrum
