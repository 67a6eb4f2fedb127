#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "screen/display/tone.hpp"

namespace inkey::screen {

constexpr int kSampleRate = 44100;

using Samples = std::vector<std::int16_t>;

/// How many samples last so long, held between none and `limit` seconds' worth.
std::size_t sampleCount(double seconds, double limit);

/// The Spectrum's speaker, which is only ever in or out.
class Synthesiser {
public:
    /// Appends `count` samples of a square wave, or at zero hertz of a click.
    void sound(double hertz, std::size_t count, Samples& samples);

    /// Appends `count` samples in which the last click dies away.
    void rest(std::size_t count, Samples& samples);

private:
    double level_ = 0;
    int side_ = -1;
};

}  // namespace inkey::screen
