#pragma once

#include <array>
#include <cstdint>

#include "screen/sound/chip_registers.hpp"

namespace inkey::screen {

/// The AY-3-8912's three tones, its noise and its envelope, as its data sheet describes them.
class SoundChip {
public:
    void write(int number, int value);

    /// Runs for so many samples, and gives the area under its output, in which a voice at its loudest is 1.
    double run(double samples);

    /// Whether its output can change with no further write.
    bool isSounding() const;

private:
    void tick();
    int envelopeVolume() const;
    bool envelopeIsHeld() const;
    double output() const;

    ChipRegisters registers_;
    std::array<int, ChipRegisters::kVoices> toneCounts_{};
    std::array<bool, ChipRegisters::kVoices> tonesAreHigh_{};
    int noiseCount_ = 0;
    std::uint32_t noiseBits_ = 1;
    int envelopeCount_ = 0;
    int envelopeStep_ = 0;  ///< Sixteen steps make a ramp.
    double untilTick_ = 0;
    double output_ = 0;
};

}  // namespace inkey::screen
