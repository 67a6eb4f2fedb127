#include "screen/sound/synthesiser.hpp"

#include <algorithm>
#include <cmath>

namespace inkey::screen {
namespace {

constexpr double kAmplitude = 8000;
constexpr double kClickDecay = 0.99;

/// The area under a square wave up to a phase, in cycles.
double squareIntegral(double phase) { return 0.5 - std::abs(phase - std::floor(phase) - 0.5); }

}  // namespace

std::size_t sampleCount(double seconds, double limit) {
    return seconds > 0 ? std::llround(std::min(seconds, limit) * kSampleRate) : 0;
}

void Synthesiser::sound(double hertz, std::size_t count, Samples& samples) {
    if (!std::isnormal(hertz)) {
        side_ = -side_;
        level_ = side_ * kAmplitude;
        rest(count, samples);
        return;
    }
    // Each sample is the wave's mean over its span: edges that fall between samples would make high notes rasp.
    const double step = hertz / kSampleRate;
    for (std::size_t index = 0; index < count; ++index) {
        const double mean = (squareIntegral((index + 1) * step) - squareIntegral(index * step)) / step;
        samples.push_back(static_cast<std::int16_t>(std::lround(mean * kAmplitude)));
    }
    level_ = 0;
}

void Synthesiser::rest(std::size_t count, Samples& samples) {
    for (; count > 0 && std::abs(level_) >= 1; --count) {
        samples.push_back(static_cast<std::int16_t>(level_));
        level_ *= kClickDecay;
    }
    samples.resize(samples.size() + count);
}

}  // namespace inkey::screen
