#include "screen/window/audio_device.hpp"

#include <SFML/System/Sleep.hpp>
#include <atomic>
#include <mutex>

#include "screen/sound/sound_queue.hpp"
#include "screen/window/drivers.hpp"
#include "screen/window/sfml_versions.hpp"

namespace inkey::screen {
namespace {

constexpr int kChunkMilliseconds = 20;
constexpr int kChunkSamples = kSampleRate * kChunkMilliseconds / 1000;
constexpr int kSilentChunksBeforeStopping = 50;
/// SFML asks for this many chunks ahead of what is being heard.
constexpr int kChunksInHand = 3;
constexpr int kMaxChunksToFinish = 10;

class Stream final : private sfml::MonoStream {
public:
    Stream() : MonoStream(kSampleRate) {}

    ~Stream() override {
        for (int chunk = 0; chunk < kMaxChunksToFinish && silentChunks_ <= kChunksInHand; ++chunk)
            sf::sleep(sf::milliseconds(kChunkMilliseconds));
        sf::SoundStream::stop();
    }

    void add(const Sound& sound) {
        std::unique_lock lock(mutex_);
        queue_.add(sound);
        const bool stopped = silentChunks_.exchange(0) >= kSilentChunksBeforeStopping;
        lock.unlock();
        if (!stopped) return;
        stop();
        chunksGiven_ = 0;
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
        // The first chunks are asked for all at once, which would use up the queue's lead.
        playing_ = chunksGiven_++ < kChunksInHand ? Samples(kChunkSamples) : queue_.take(kChunkSamples);
        chunk = {playing_.data(), playing_.size()};
        return silentChunks_ < kSilentChunksBeforeStopping;
    }

    void onSeek(sf::Time /*offset*/) override {}

    std::mutex mutex_;
    SoundQueue queue_;
    Samples playing_;
    long chunksGiven_ = 0;
    std::atomic<int> silentChunks_ = kSilentChunksBeforeStopping;
};

class DeviceSpeaker final : public Speaker {
public:
    void play(const Sound& sound) override {
        if (!probed_) {
            probed_ = true;
            const MutedErrors muted;
            stream_ = std::make_unique<Stream>();
            if (!sfml::MonoStream::canPlay()) stream_.reset();
        }
        if (stream_) stream_->add(sound);
    }

    void silence() override {
        if (stream_) stream_->clear();
    }

private:
    bool probed_ = false;
    std::unique_ptr<Stream> stream_;
};

}  // namespace

std::unique_ptr<Speaker> openSpeaker() { return std::make_unique<DeviceSpeaker>(); }

}  // namespace inkey::screen
