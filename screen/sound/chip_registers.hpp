// The registers of the 128K's sound chip, an AY-3-8912, and what their values mean.
#pragma once

#include <array>
#include <cstdint>

namespace inkey::screen {

struct ChipRegisters {
    static constexpr int kVoices = 3;
    static constexpr double kClockHertz = 1'773'450;

    static constexpr int kTonePeriod = 0;  ///< Two for each voice, low byte first.
    static constexpr int kNoisePeriod = 6;
    static constexpr int kMixer = 7;   ///< A bit for each voice's tone, then for its noise. A set bit is off.
    static constexpr int kVolume = 8;  ///< One for each voice.
    static constexpr int kEnvelopePeriod = 11;
    static constexpr int kEnvelopeShape = 13;
    static constexpr int kFirstPort = 14;  ///< The last two make no sound.
    static constexpr int kCount = 16;

    static constexpr int kLoudest = 15;
    static constexpr int kFollowEnvelope = 16;  ///< A bit of a volume.

    std::array<std::uint8_t, kCount> values{};

    /// A register keeps only the bits that it has.
    void set(int number, int value) {
        constexpr std::array<std::uint8_t, kCount> kBits = {255, 15, 255, 15,  255, 15, 31,  255,
                                                            31,  31, 31,  255, 255, 15, 255, 255};
        values[number] = value & kBits[number];
    }

    int tonePeriod(int voice) const { return period(word(kTonePeriod + 2 * voice)); }
    int noisePeriod() const { return period(values[kNoisePeriod]); }
    int envelopePeriod() const { return period(word(kEnvelopePeriod)); }
    bool hasTone(int voice) const { return (values[kMixer] >> voice & 1) == 0; }
    bool hasNoise(int voice) const { return (values[kMixer] >> (kVoices + voice) & 1) == 0; }
    bool followsEnvelope(int voice) const { return (values[kVolume + voice] & kFollowEnvelope) != 0; }
    int volume(int voice) const { return values[kVolume + voice] & kLoudest; }

    double toneHertz(int voice) const { return kClockHertz / (16 * tonePeriod(voice)); }
    /// How long the envelope takes over one rise or one fall.
    double envelopeSeconds() const { return 256 * envelopePeriod() / kClockHertz; }

    bool operator==(const ChipRegisters&) const = default;

private:
    int word(int number) const { return values[number] + 256 * values[number + 1]; }
    static int period(int value) { return value == 0 ? 1 : value; }
};

}  // namespace inkey::screen
