#pragma once

#include <span>
#include <string>

#include "screen/display/tone.hpp"

namespace inkey::screen {

/// A recording ends here, at about 100 MB.
constexpr double kMaxWavSeconds = 20 * 60;

/// The bytes of a 16-bit mono WAV file, from Spectrum time zero to the end of the last tone. Tones come in order.
std::string encodeWav(std::span<const Tone> tones, double maxSeconds = kMaxWavSeconds);

}  // namespace inkey::screen
