#pragma once

#include <cstddef>
#include <deque>
#include <variant>

#include "screen/sound/sound.hpp"
#include "screen/sound/sound_chip.hpp"

namespace inkey::screen {

/// Turns the speaker and the sound chip into samples. Its times are seconds from its own first sample.
class Mixer {
public:
    /// These come in order of time. One whose time has gone by takes effect at once.
    void add(const Tone& tone);
    void add(const SoundWrite& write);

    /// Appends the next `count` samples.
    void mix(std::size_t count, Samples& samples);

    /// Drops what has not been mixed. The chip takes its writes, but is not heard until it is given another.
    void hush();

    double now() const { return position_ / kSampleRate; }
    std::size_t waiting() const { return events_.size(); }
    /// Whether anything is sounding, or is yet to.
    bool isBusy() const { return !events_.empty() || toneEnd_ > position_ || chipIsSounding(); }
    bool chipIsSounding() const { return chipIsHeard_ && chip_.isSounding(); }

private:
    struct Event {
        double position = 0;  ///< In samples, as all of the private times are.
        std::variant<Tone, SoundWrite> what;
    };

    double nextSample();
    void begin(const Tone& tone);
    void begin(const SoundWrite& write);
    void moveSpeaker(bool out);
    double toneArea(double from, double to) const;

    std::deque<Event> events_;
    double position_ = 0;

    double toneStart_ = 0;
    double toneEnd_ = 0;
    double toneCyclesInSample_ = 0;
    bool speakerIsOut_ = false;
    double speakerLevel_ = 0;

    SoundChip chip_;
    bool chipIsHeard_ = false;
    double chipMean_ = 0;
};

}  // namespace inkey::screen
