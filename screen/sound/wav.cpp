#include "screen/sound/wav.hpp"

#include <algorithm>

#include "screen/sound/synthesiser.hpp"

namespace inkey::screen {
namespace {

constexpr int kBytesInSample = 2;
constexpr int kWavHeaderBytes = 44;
constexpr double kClickSeconds = 0.02;

Samples record(std::span<const Tone> tones, double maxSeconds) {
    Synthesiser synthesiser;
    Samples samples;
    const auto samplesUntil = [&](double time) {
        return std::max(sampleCount(time, maxSeconds), samples.size()) - samples.size();
    };
    for (const Tone& tone : tones) {
        synthesiser.rest(samplesUntil(tone.start), samples);
        synthesiser.sound(tone.hertz, samplesUntil(tone.start + tone.seconds), samples);
    }
    const bool endsWithClick = !tones.empty() && tones.back().hertz == 0;
    if (endsWithClick) synthesiser.rest(samplesUntil(tones.back().start + kClickSeconds), samples);
    return samples;
}

void appendLittleEndian(std::string& bytes, std::size_t value, int size) {
    for (int index = 0; index < size; ++index) bytes += static_cast<char>(value >> 8 * index);
}

std::string wavHeader(std::size_t dataBytes) {
    std::string bytes = "RIFF";
    appendLittleEndian(bytes, kWavHeaderBytes - 8 + dataBytes, 4);
    bytes += "WAVEfmt ";
    appendLittleEndian(bytes, 16, 4);  // The length of this chunk.
    appendLittleEndian(bytes, 1, 2);   // Uncompressed.
    appendLittleEndian(bytes, 1, 2);   // One channel.
    appendLittleEndian(bytes, kSampleRate, 4);
    appendLittleEndian(bytes, kSampleRate * kBytesInSample, 4);
    appendLittleEndian(bytes, kBytesInSample, 2);
    appendLittleEndian(bytes, kBytesInSample * 8, 2);
    bytes += "data";
    appendLittleEndian(bytes, dataBytes, 4);
    return bytes;
}

}  // namespace

std::string encodeWav(std::span<const Tone> tones, double maxSeconds) {
    const Samples samples = record(tones, maxSeconds);
    std::string bytes = wavHeader(samples.size() * kBytesInSample);
    bytes.reserve(kWavHeaderBytes + samples.size() * kBytesInSample);
    for (const std::int16_t sample : samples)
        appendLittleEndian(bytes, static_cast<std::uint16_t>(sample), kBytesInSample);
    return bytes;
}

}  // namespace inkey::screen
