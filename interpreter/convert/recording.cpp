#include "interpreter/convert/recording.hpp"

#include <fmt/format.h>

#include <cstdint>
#include <stdexcept>

#include "interpreter/spectrum/clock.hpp"
#include "interpreter/tape/pulses.hpp"
#include "screen/sound/wav.hpp"

namespace inkey::convert {

std::string recordingOf(const tape::Tape& tape) {
    using spectrum::kTicksPerSecond;
    constexpr std::uint64_t kMostMinutes = 45;
    std::string samples;
    std::uint64_t time = 0;
    bool isHigh = false;
    const auto hold = [&](std::uint64_t states) {
        time += states;
        if (time > kMostMinutes * 60 * kTicksPerSecond)
            throw std::length_error(fmt::format("the tape would play for more than {} minutes", kMostMinutes));
        // Nearly full scale, since a Spectrum wants more than most players can give.
        samples.resize(time * screen::kSampleRate / kTicksPerSecond, isHigh ? '\xF8' : '\x08');
        isHigh = !isHigh;
    };
    // A player may swallow its first moments.
    hold(kTicksPerSecond / 2);
    for (const tape::Block& block : tape)
        for (const std::uint32_t pulse : tape::pulsesOf(block)) hold(pulse);
    // A decoder knows that the last silence is over only by an edge.
    hold(kTicksPerSecond / 10);
    samples.resize(samples.size() / 2 * 2);  // A RIFF chunk is of whole words.
    return screen::wavHeader(samples.size(), 1) + samples;
}

}  // namespace inkey::convert
