// Sound through waveOut, which every Windows has. SFML's would bring OpenAL and four codecs, for one stream.
#include "screen/window/audio_device.hpp"

#include <windows.h>

// After windows.h.
#include <mmsystem.h>

#include <array>
#include <atomic>
#include <mutex>
#include <thread>

#include "screen/sound/sound_queue.hpp"

namespace inkey::screen {
namespace {

constexpr int kChunkSamples = kSampleRate / 50;
constexpr int kChunksInHand = 4;
constexpr int kMaxChunksToFinish = 10;

class WaveSpeaker final : public Speaker {
public:
    ~WaveSpeaker() override {
        isClosing_ = true;
        SetEvent(wake_);
        if (feeder_.joinable()) feeder_.join();
        CloseHandle(wake_);
    }

    void play(const Sound& sound) override {
        if (!feeder_.joinable()) feeder_ = std::thread(&WaveSpeaker::feed, this);
        const std::scoped_lock lock(mutex_);
        queue_.add(sound);
        SetEvent(wake_);
    }

    void silence() override {
        const std::scoped_lock lock(mutex_);
        queue_.clear();
    }

private:
    struct Chunk {
        Samples samples;
        WAVEHDR header{};

        bool isPlaying() const { return (header.dwFlags & WHDR_INQUEUE) != 0; }
    };

    void feed() {
        const WAVEFORMATEX mono{WAVE_FORMAT_PCM, 1, kSampleRate, 2 * kSampleRate, 2, 16, 0};
        HWAVEOUT device = nullptr;
        if (waveOutOpen(&device, WAVE_MAPPER, &mono, reinterpret_cast<DWORD_PTR>(wake_), 0, CALLBACK_EVENT) != 0)
            return;
        std::array<Chunk, kChunksInHand> chunks;
        for (int left = kMaxChunksToFinish; left > 0; left -= isClosing_ ? 1 : 0) {
            bool isSounding = false;
            for (Chunk& chunk : chunks) isSounding |= chunk.isPlaying() || refill(device, chunk);
            if (isClosing_ && !isSounding) break;
            WaitForSingleObject(wake_, isClosing_ ? 1000 * kChunkSamples / kSampleRate : INFINITE);
        }
        waveOutReset(device);
        for (Chunk& chunk : chunks) waveOutUnprepareHeader(device, &chunk.header, sizeof chunk.header);
        waveOutClose(device);
    }

    /// Gives false if there is nothing to play.
    bool refill(HWAVEOUT device, Chunk& chunk) {
        const std::scoped_lock lock(mutex_);
        if (queue_.empty()) return false;
        waveOutUnprepareHeader(device, &chunk.header, sizeof chunk.header);
        chunk.samples = queue_.take(kChunkSamples);
        chunk.header = {reinterpret_cast<char*>(chunk.samples.data()), 2 * kChunkSamples};
        waveOutPrepareHeader(device, &chunk.header, sizeof chunk.header);
        return waveOutWrite(device, &chunk.header, sizeof chunk.header) == 0;
    }

    /// Set when a chunk ends, when sound is added, and on closing.
    HANDLE wake_ = CreateEventW(nullptr, FALSE, FALSE, nullptr);
    std::atomic<bool> isClosing_ = false;
    std::mutex mutex_;
    SoundQueue queue_;
    std::thread feeder_;
};

}  // namespace

std::unique_ptr<Speaker> openSpeaker() { return std::make_unique<WaveSpeaker>(); }

}  // namespace inkey::screen
