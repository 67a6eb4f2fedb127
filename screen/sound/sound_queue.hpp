#pragma once

#include <cstddef>

#include "screen/sound/mixer.hpp"

namespace inkey::screen {

/// Sound waiting to be heard, between a program that makes it and a device that takes samples at its own pace.
/// It keeps the program's timing for as long as the program keeps roughly to real time.
class SoundQueue {
public:
    /// Silence before a tune's first note, so that a later note can arrive this late and leave no gap.
    static constexpr double kLeadSeconds = 0.04;
    /// A program that outruns its sound by more than this loses some.
    static constexpr double kMaxBacklogSeconds = 2;
    static constexpr double kMaxToneSeconds = 60;

    void add(const Sound& sound);
    /// See Speaker::silence.
    void clear();
    /// Nothing is sounding or waiting, so a device may rest until the next add().
    bool empty() const { return !mixer_.isBusy(); }

    /// The next `count` samples, made up with silence.
    Samples take(std::size_t count);

private:
    void queue(Tone tone);
    void queue(SoundWrite write);
    bool isFull() const { return end_ - mixer_.now() > kMaxBacklogSeconds; }
    /// When something that happened at a Spectrum's `time` is to be heard.
    double schedule(double time);

    Mixer mixer_;
    double offset_ = 0;  ///< From the Spectrum's time to the mixer's.
    double end_ = 0;     ///< Of the last thing queued.
    bool isInStep_ = false;
};

}  // namespace inkey::screen
