#include "screen/sound/sound_queue.hpp"

#include <algorithm>

namespace inkey::screen {
namespace {

/// Sound that comes further ahead of the device than this has skipped some of the Spectrum's time.
constexpr double kMostEarlySeconds = 3 * SoundQueue::kLeadSeconds;
/// More than a backlog can hold, unless the device has stopped taking samples.
constexpr std::size_t kMostWaiting = 1'000'000;

}  // namespace

void SoundQueue::add(const Sound& sound) {
    if (mixer_.waiting() > kMostWaiting) clear();
    forEachInOrder(sound, [this](const auto& event) { queue(event); });
}

void SoundQueue::clear() {
    mixer_.hush();
    end_ = mixer_.now();
    isInStep_ = false;
}

Samples SoundQueue::take(std::size_t count) {
    Samples samples;
    samples.reserve(count);
    mixer_.mix(count, samples);
    return samples;
}

void SoundQueue::queue(Tone tone) {
    if (isFull()) return;
    tone.start = schedule(tone.start);
    tone.seconds = std::min(tone.seconds, kMaxToneSeconds);
    end_ += tone.seconds;
    mixer_.add(tone);
}

// The chip's writes are never lost, since all that it plays later depends on them.
void SoundQueue::queue(SoundWrite write) {
    if (isFull() && write.target == SoundWrite::kSpeaker) return;
    write.time = isFull() ? end_ : schedule(write.time);
    mixer_.add(write);
}

double SoundQueue::schedule(double time) {
    const double now = mixer_.now();
    double due = time + offset_;
    if (!isInStep_ || due < now || due > std::max(end_ + kLeadSeconds, now + kMostEarlySeconds))
        due = std::max(now, end_) + kLeadSeconds;
    end_ = std::max(due, end_);
    offset_ = end_ - time;
    isInStep_ = true;
    return end_;
}

}  // namespace inkey::screen
