// The sound chip, measured from the samples that a recording holds.
#include <doctest/doctest.h>

#include <algorithm>
#include <cstring>

#include "screen/sound/sound_queue.hpp"
#include "screen/sound/wav.hpp"
#include "tests/runtime/spectrum.hpp"

namespace inkey::tests {
namespace {

using screen::kSampleRate;
using screen::Samples;

Samples recordingOf(std::string_view program) {
    runtime::Machine machine = Spectrum(program, {.model = syntax::Model::spectrum128}).machine;
    runtime::run(machine, runtime::kForever);
    screen::WavRecorder recorder;
    recorder.add(takeOutputs(machine).sound());
    recorder.finish(runtime::toSeconds(machine.clock.now));
    const std::string data = recorder.bytes().substr(44);
    Samples samples(data.size() / 2);
    std::memcpy(samples.data(), data.data(), data.size());
    return samples;
}

/// When the wave jumps up by more than `step`, in seconds.
std::vector<double> risesIn(const Samples& samples, int step) {
    std::vector<double> times;
    for (std::size_t at = 2; at < samples.size(); ++at)
        if (samples[at] - samples[at - 2] > step) times.push_back(static_cast<double>(at++) / kSampleRate);
    return times;
}

/// The first and the last may be cut short.
double meanPeriod(const std::vector<double>& times) {
    REQUIRE(times.size() > 4);
    return (times[times.size() - 2] - times[1]) / static_cast<double>(times.size() - 3);
}

/// The swing of the wave in the hundredth of a second from `seconds`.
int loudnessAt(const Samples& samples, double seconds) {
    const auto first = samples.begin() + static_cast<int>(seconds * kSampleRate);
    const auto [lowest, highest] = std::minmax_element(first, first + kSampleRate / 100);
    return *highest - *lowest;
}

}  // namespace

TEST_CASE("the C below middle C measures 130.9 Hz") {
    CHECK(std::abs(1 / meanPeriod(risesIn(recordingOf("10 PLAY \"O4 9c\""), 5000)) - 130.9) < 0.05);
}

TEST_CASE("an envelope's period is 256 times its register, in cycles of the chip's clock") {
    // With no tone the output is the envelope itself, which jumps up at the start of each fall.
    const Samples samples = recordingOf("10 PLAY \"M0 U W4 X1000 N7c\"");
    CHECK(meanPeriod(risesIn(samples, 5000)) == doctest::Approx(256 * 1000 / 1773450.0).epsilon(0.0001));
}

TEST_CASE("each effect has its shape") {
    // Whether it is loud early and late in the first ramp, and then in the second. A ramp is 0.2 s.
    const std::vector<std::string> shapes = {"#---", "-#--", "#-##", "-###", "#-#-", "-#-#", "-##-", "#--#"};
    for (std::size_t effect = 0; effect < shapes.size(); ++effect) {
        const Samples samples = recordingOf("10 PLAY \"O7 U X1386 W" + std::to_string(effect) + " N5c\"");
        std::string shape;
        for (const double seconds : {0.03, 0.18, 0.23, 0.38})
            shape += loudnessAt(samples, seconds) > 3000 ? '#' : '-';
        CHECK(shape == shapes[effect]);
    }
}

TEST_CASE("each volume is as loud as on a real chip") {
    for (const auto& [volume, level] : {std::pair{"V13", 0.687}, {"V10", 0.353}, {"V7", 0.137}, {"V4", 0.042}}) {
        const Samples samples = recordingOf(std::string("10 PLAY \"O7 N3c ") + volume + " c\"");
        CHECK(loudnessAt(samples, 0.4) == doctest::Approx(level * loudnessAt(samples, 0.1)).epsilon(0.02));
    }
}

TEST_CASE("registers 14 and 15 are ports, which read as their pins unless they are outputs") {
    Spectrum spectrum(
        "10 GO SUB 50: OUT 65533,14: OUT 49149,85: OUT 65533,15: OUT 49149,85: GO SUB 50\n"
        "20 OUT 65533,7: OUT 49149,63\n"
        "50 FOR r=14 TO 15: OUT 65533,r: PRINT IN 65533;\" \";: NEXT r: RETURN",
        {.model = syntax::Model::spectrum128});
    CHECK(spectrum.run().row(0) == "191 255 21 85 191 255");
}

TEST_CASE("noise changes at random, as often as its period allows") {
    // The note's noise period is 16, and a quarter of the bits are a rise.
    const std::vector<double> rises = risesIn(recordingOf("10 PLAY \"M8 c\""), 5000);
    CHECK(1 / meanPeriod(rises) == doctest::Approx(1773450 / 16.0 / 16 / 4).epsilon(0.1));
}

TEST_CASE("a note set by OUT sounds on under BEEP until the run ends") {
    const Samples samples = recordingOf(
        "10 OUT 65533,0: OUT 49149,50: OUT 65533,7: OUT 49149,62: OUT 65533,8: OUT 49149,15\n"
        "20 PAUSE 10: BEEP .2,12: PAUSE 10");
    CHECK(loudnessAt(samples, 0.15) == doctest::Approx(8000).epsilon(0.1));
    CHECK(loudnessAt(samples, 0.35) == doctest::Approx(24000).epsilon(0.1));
    CHECK(loudnessAt(samples, 0.6) == doctest::Approx(8000).epsilon(0.1));
}

TEST_CASE("a queue keeps a tune's rhythm though its notes come unevenly, and hushing keeps the registers") {
    const auto volume = [](double time, std::uint8_t value) { return screen::Sound{.writes = {{time, 8, value}}}; };
    screen::SoundQueue queue;
    queue.add({.writes = {{5, 0, 50}, {5, 7, 62}, {5, 8, 15}}});
    Samples samples = queue.take(kSampleRate * 52 / 100);
    CHECK_FALSE(queue.empty());
    queue.add(volume(5.5, 0));
    const Samples more = queue.take(kSampleRate / 5);
    samples.insert(samples.end(), more.begin(), more.end());
    const std::vector<double> rises = risesIn(samples, 5000);
    CHECK(std::abs(rises.back() - rises.front() - 0.5) < 0.002);
    CHECK(queue.empty());

    queue.add(volume(6, 15));
    queue.clear();
    CHECK(loudnessAt(queue.take(kSampleRate / 5), 0.1) == 0);
    queue.add(volume(7, 15));
    CHECK(1 / meanPeriod(risesIn(queue.take(kSampleRate / 5), 5000)) == doctest::Approx(2216.8).epsilon(0.001));
}

}  // namespace inkey::tests
