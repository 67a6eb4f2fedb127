#include "screen/sound/sound_chip.hpp"

#include "screen/sound/sound.hpp"

namespace inkey::screen {
namespace {

/// A tone's counter moves at an eighth of the clock, and the other two at half of that.
constexpr double kSamplesInTick = kSampleRate * 8 / ChipRegisters::kClockHertz;
constexpr int kRampSteps = 16;

// The bits of the envelope's shape.
constexpr int kHold = 1;
constexpr int kAlternate = 2;
constexpr int kAttack = 4;
constexpr int kContinue = 8;

/// The output at each volume, as Matthew Westcott measured it on a Spectrum. It is not the data sheet's even curve.
constexpr std::array<double, kRampSteps> kLevels = {0,     .0137, .0205, .0291, .0423, .0618, .0847, .1369,
                                                    .1691, .2647, .3527, .4499, .5704, .6873, .8482, 1};

bool countsOut(int& count, int period) {
    if (++count < period) return false;
    count = 0;
    return true;
}

}  // namespace

void SoundChip::write(int number, int value) {
    registers_.set(number, value);
    if (number == ChipRegisters::kEnvelopeShape) envelopeCount_ = envelopeStep_ = 0;
    output_ = output();
}

double SoundChip::run(double samples) {
    double area = 0;
    while (samples > untilTick_) {
        area += output_ * untilTick_;
        samples -= untilTick_;
        untilTick_ = kSamplesInTick;
        tick();
    }
    untilTick_ -= samples;
    return area + output_ * samples;
}

bool SoundChip::isSounding() const {
    for (int voice = 0; voice < ChipRegisters::kVoices; ++voice) {
        const bool enveloped = registers_.followsEnvelope(voice);
        if (enveloped && !envelopeIsHeld()) return true;
        const int volume = enveloped ? envelopeVolume() : registers_.volume(voice);
        if (volume != 0 && (registers_.hasTone(voice) || registers_.hasNoise(voice))) return true;
    }
    return false;
}

void SoundChip::tick() {
    for (int voice = 0; voice < ChipRegisters::kVoices; ++voice)
        if (countsOut(toneCounts_[voice], registers_.tonePeriod(voice))) tonesAreHigh_[voice] ^= true;
    // The noise is a shift register of 17 bits, fed from bits 0 and 3.
    if (countsOut(noiseCount_, 2 * registers_.noisePeriod()))
        noiseBits_ = noiseBits_ >> 1 | ((noiseBits_ ^ noiseBits_ >> 3) & 1) << 16;
    if (countsOut(envelopeCount_, 2 * registers_.envelopePeriod()) && !envelopeIsHeld())
        envelopeStep_ = (envelopeStep_ + 1) % (2 * kRampSteps);
    output_ = output();
}

bool SoundChip::envelopeIsHeld() const {
    const int shape = registers_.values[ChipRegisters::kEnvelopeShape];
    return envelopeStep_ == kRampSteps && (shape & (kContinue | kHold)) != kContinue;
}

int SoundChip::envelopeVolume() const {
    const int shape = registers_.values[ChipRegisters::kEnvelopeShape];
    const bool turned = envelopeStep_ >= kRampSteps && (shape & kAlternate) != 0;
    const bool rises = ((shape & kAttack) != 0) != turned;
    if (envelopeIsHeld()) return (shape & kContinue) != 0 && rises ? ChipRegisters::kLoudest : 0;
    const int step = envelopeStep_ % kRampSteps;
    return rises ? step : ChipRegisters::kLoudest - step;
}

// A voice with neither tone nor noise stays high, so that its volume alone can make a sound.
double SoundChip::output() const {
    double sum = 0;
    for (int voice = 0; voice < ChipRegisters::kVoices; ++voice) {
        if (registers_.hasTone(voice) && !tonesAreHigh_[voice]) continue;
        if (registers_.hasNoise(voice) && (noiseBits_ & 1) == 0) continue;
        sum += kLevels[registers_.followsEnvelope(voice) ? envelopeVolume() : registers_.volume(voice)];
    }
    return sum;
}

}  // namespace inkey::screen
