#include <doctest/doctest.h>

#include <algorithm>
#include <cstring>

#include "screen/sound/sound_queue.hpp"
#include "screen/sound/wav.hpp"

namespace inkey::screen {
namespace {

std::string encodeWav(const std::vector<Tone>& tones, double maxSeconds = kMaxWavSeconds) {
    WavRecorder recorder(maxSeconds);
    recorder.add({.tones = tones});
    recorder.finish(0);
    return recorder.bytes();
}

Samples recorded(const std::vector<Tone>& tones, double maxSeconds = kMaxWavSeconds) {
    const std::string data = encodeWav(tones, maxSeconds).substr(44);
    Samples samples(data.size() / 2);
    std::memcpy(samples.data(), data.data(), data.size());
    return samples;
}

int cyclesIn(const Samples& samples) {
    int cycles = 0;
    for (std::size_t index = 1; index < samples.size(); ++index)
        cycles += samples[index - 1] <= 0 && samples[index] > 0;
    return cycles;
}

double soundingSeconds(const Samples& samples) {
    return static_cast<double>(samples.size() - std::ranges::count(samples, 0)) / kSampleRate;
}

}  // namespace

TEST_CASE("no tones make a WAV file that is only a header") {
    using namespace std::string_literals;
    CHECK(encodeWav({}) ==
          "RIFF\x24\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x44\xAC\0\0\x88\x58\1\0\2\0\x10\0data\0\0\0\0"s);
}

TEST_CASE("a tone is recorded at its time, length and pitch") {
    const Samples samples = recorded({{.start = 0.5, .seconds = 1, .hertz = 261.63}});
    CHECK(samples.size() == kSampleRate * 3 / 2);
    CHECK(samples[kSampleRate / 2 - 1] == 0);
    CHECK(samples[kSampleRate / 2] > 0);
    CHECK(cyclesIn(samples) == 262);
}

TEST_CASE("clicks move the speaker out and in by turns") {
    std::vector<Tone> clicks(100);
    for (int index = 0; index < 100; ++index) clicks[index].start = 0.005 * (index + 1);
    CHECK(cyclesIn(recorded(clicks)) == 50);
}

TEST_CASE("a recording stops at its limit") {
    CHECK(recorded({{0, 1e9, 440}, {1e300, 1, 440}}, 2).size() == 2 * kSampleRate);
}

TEST_CASE("a note that comes a little late follows the last with no gap") {
    SoundQueue queue;
    queue.add({.tones = {{0, 0.1, 440}}});
    queue.take(kSampleRate * 12 / 100);
    queue.add({.tones = {{0.1, 0.1, 880}}});
    CHECK(soundingSeconds(queue.take(kSampleRate * 12 / 100)) == doctest::Approx(0.12).epsilon(0.001));
    CHECK(queue.empty());
}

TEST_CASE("a flood of tones is cut short, and clearing drops the rest") {
    SoundQueue queue;
    for (int second = 0; second < 1000; ++second) queue.add({.tones = {{static_cast<double>(second), 1, 440}}});
    CHECK(soundingSeconds(queue.take(kSampleRate * 10)) ==
          doctest::Approx(SoundQueue::kMaxBacklogSeconds).epsilon(0.01));
    queue.add({.tones = {{0, 1, 440}}});
    queue.clear();
    CHECK(soundingSeconds(queue.take(kSampleRate)) == 0);
}

}  // namespace inkey::screen
