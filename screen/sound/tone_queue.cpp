#include "screen/sound/tone_queue.hpp"

#include <algorithm>

namespace inkey::screen {

void ToneQueue::add(const Tone& tone) {
    if (waiting_.size() > kMaxBacklogSeconds * kSampleRate) return;
    // A short rest is kept, since it sets a tune's rhythm and the pitch of a run of clicks.
    const double rest = empty() ? kLeadSeconds : tone.start - lastEnd_;
    synthesiser_.rest(sampleCount(rest, kLeadSeconds), waiting_);
    synthesiser_.sound(tone.hertz, sampleCount(tone.seconds, kMaxToneSeconds), waiting_);
    lastEnd_ = tone.start + tone.seconds;
}

void ToneQueue::clear() { waiting_.clear(); }

Samples ToneQueue::take(std::size_t count) {
    const auto end = waiting_.begin() + std::min(count, waiting_.size());
    Samples samples(waiting_.begin(), end);
    waiting_.erase(waiting_.begin(), end);
    synthesiser_.rest(count - samples.size(), samples);
    return samples;
}

}  // namespace inkey::screen
