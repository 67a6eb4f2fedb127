// Sound as it leaves the machine. Times are seconds of Spectrum time since the run began.
#pragma once

#include <cstdint>
#include <vector>

#include "screen/display/tone.hpp"

namespace inkey::screen {

constexpr int kSampleRate = 44100;

/// One channel.
using Samples = std::vector<std::int16_t>;

/// A value given to one of the sound chip's registers, or to the speaker.
struct SoundWrite {
    /// Its value is 1 for out and 0 for in.
    static constexpr std::uint8_t kSpeaker = 0xFF;

    double time = 0;
    std::uint8_t target = kSpeaker;  ///< Or the number of a register.
    std::uint8_t value = 0;

    bool operator==(const SoundWrite&) const = default;
};

/// What a stretch of a run sounded. Each list is in order of time.
struct Sound {
    std::vector<Tone> tones;
    std::vector<SoundWrite> writes;

    bool empty() const { return tones.empty() && writes.empty(); }
};

/// Calls `visit` for each tone and each write, earliest first.
template <typename Visit>
void forEachInOrder(const Sound& sound, Visit visit) {
    auto write = sound.writes.begin();
    for (const Tone& tone : sound.tones) {
        for (; write != sound.writes.end() && write->time <= tone.start; ++write) visit(*write);
        visit(tone);
    }
    for (; write != sound.writes.end(); ++write) visit(*write);
}

}  // namespace inkey::screen
