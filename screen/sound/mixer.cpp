#include "screen/sound/mixer.hpp"

#include <algorithm>
#include <cmath>

namespace inkey::screen {
namespace {

/// The speaker and three voices at their loudest just fit in a sample.
constexpr double kSpeakerAmplitude = 8000;
constexpr double kVoiceAmplitude = 8000;
/// A speaker that has moved springs back, and an amplifier passes no steady level.
constexpr double kSpeakerDecay = 0.99;
constexpr double kChipMeanWeight = 0.002;

/// The area under a square wave up to a phase, in cycles.
double squareIntegral(double phase) { return 0.5 - std::abs(phase - std::floor(phase) - 0.5); }

}  // namespace

void Mixer::add(const Tone& tone) { events_.push_back({tone.start * kSampleRate, tone}); }

void Mixer::add(const SoundWrite& write) { events_.push_back({write.time * kSampleRate, write}); }

void Mixer::mix(std::size_t count, Samples& samples) {
    for (; count > 0; --count) samples.push_back(static_cast<std::int16_t>(std::lround(nextSample())));
}

void Mixer::hush() {
    for (const Event& event : events_)
        if (const auto* write = std::get_if<SoundWrite>(&event.what)) begin(*write);
    events_.clear();
    toneEnd_ = speakerLevel_ = chipMean_ = 0;
    chipIsHeard_ = false;
}

// Each sample is the mean over its span: edges that fall between samples would make high notes rasp.
double Mixer::nextSample() {
    const double end = position_ + 1;
    double speaker = 0;
    double chip = 0;
    while (position_ < end) {
        for (; !events_.empty() && events_.front().position <= position_; events_.pop_front())
            std::visit([this](const auto& what) { begin(what); }, events_.front().what);
        const double until = events_.empty() ? end : std::min(events_.front().position, end);
        speaker += speakerLevel_ * (until - position_) + toneArea(position_, until);
        if (chipIsHeard_) chip += chip_.run(until - position_);
        position_ = until;
    }
    speakerLevel_ = std::abs(speakerLevel_) * kSpeakerAmplitude < 1 ? 0 : speakerLevel_ * kSpeakerDecay;
    chipMean_ += (chip - chipMean_) * kChipMeanWeight;
    return speaker * kSpeakerAmplitude + (chip - chipMean_) * kVoiceAmplitude;
}

void Mixer::begin(const Tone& tone) {
    if (!std::isnormal(tone.hertz)) return moveSpeaker(!speakerIsOut_);
    speakerLevel_ = 0;
    toneStart_ = position_;
    toneEnd_ = position_ + tone.seconds * kSampleRate;
    toneCyclesInSample_ = tone.hertz / kSampleRate;
}

void Mixer::begin(const SoundWrite& write) {
    if (write.target == SoundWrite::kSpeaker) return moveSpeaker(write.value != 0);
    chip_.write(write.target % ChipRegisters::kCount, write.value);
    chipIsHeard_ = true;
}

void Mixer::moveSpeaker(bool out) {
    if (out != speakerIsOut_) speakerLevel_ = out ? 1 : -1;
    speakerIsOut_ = out;
    toneEnd_ = 0;
}

double Mixer::toneArea(double from, double to) const {
    if (from >= toneEnd_) return 0;
    const auto areaUpTo = [&](double position) {
        return squareIntegral((position - toneStart_) * toneCyclesInSample_) / toneCyclesInSample_;
    };
    return areaUpTo(std::min(to, toneEnd_)) - areaUpTo(from);
}

}  // namespace inkey::screen
