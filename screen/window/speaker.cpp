#include "screen/window/speaker.hpp"

#include <SFML/Audio/SoundBuffer.hpp>
#include <SFML/Audio/SoundStream.hpp>
#include <SFML/System/Sleep.hpp>
#include <atomic>
#include <mutex>

#include "screen/sound/tone_queue.hpp"
#include "screen/window/muted_errors.hpp"

namespace inkey::screen {
namespace {

constexpr int kChunkMilliseconds = 20;
constexpr int kSilentChunksBeforeStopping = 50;
/// SFML keeps three chunks in hand, so the last note has been heard once one more silent chunk is asked for.
constexpr int kSilentChunksWhenHeard = 4;
constexpr int kMaxChunksToFinish = 10;

/// With no device a stream claims to play and spins, but a buffer gives itself away by having no sample rate.
bool deviceAnswers(sf::SoundBuffer& probe) {
    const sf::Int16 sample = 0;
    return probe.loadFromSamples(&sample, 1, 1, kSampleRate) && probe.getSampleRate() != 0;
}

}  // namespace

class Speaker::Stream final : private sf::SoundStream {
public:
    Stream() { initialize(1, kSampleRate); }

    ~Stream() override {
        for (int chunk = 0; chunk < kMaxChunksToFinish && silentChunks_ < kSilentChunksWhenHeard; ++chunk)
            sf::sleep(sf::milliseconds(kChunkMilliseconds));
        sf::SoundStream::stop();
    }

    void add(const Tone& tone) {
        std::unique_lock lock(mutex_);
        queue_.add(tone);
        const bool stopped = silentChunks_.exchange(0) >= kSilentChunksBeforeStopping;
        lock.unlock();
        if (!stopped) return;
        stop();
        play();
    }

    void clear() {
        const std::lock_guard lock(mutex_);
        queue_.clear();
    }

private:
    // SFML calls this on a thread of its own.
    bool onGetData(Chunk& chunk) override {
        const std::lock_guard lock(mutex_);
        if (queue_.empty()) ++silentChunks_;
        playing_ = queue_.take(kSampleRate * kChunkMilliseconds / 1000);
        chunk = {playing_.data(), playing_.size()};
        return silentChunks_ < kSilentChunksBeforeStopping;
    }

    void onSeek(sf::Time /*offset*/) override {}

    std::mutex mutex_;
    ToneQueue queue_;
    Samples playing_;
    std::atomic<int> silentChunks_ = kSilentChunksBeforeStopping;
};

Speaker::Speaker() = default;
Speaker::~Speaker() = default;

void Speaker::play(const Tone& tone) {
    if (!probed_) {
        probed_ = true;
        const MutedErrors muted;
        sf::SoundBuffer probe;
        if (deviceAnswers(probe)) stream_ = std::make_unique<Stream>();
    }
    if (stream_) stream_->add(tone);
}

void Speaker::silence() {
    if (stream_) stream_->clear();
}

}  // namespace inkey::screen
