#pragma once

#include <cstddef>

#include "screen/display/tone.hpp"
#include "screen/sound/synthesiser.hpp"

namespace inkey::screen {

/// Tones waiting to be heard, between a program that makes them and a device that takes samples at its own pace.
class ToneQueue {
public:
    /// Silence before a tune's first note, so that a later note can arrive this late and leave no gap.
    static constexpr double kLeadSeconds = 0.04;
    /// A program that outruns its sound by more than this loses tones.
    static constexpr double kMaxBacklogSeconds = 2;
    static constexpr double kMaxToneSeconds = 60;

    void add(const Tone& tone);
    void clear();
    bool empty() const { return waiting_.empty(); }

    /// The next `count` samples, made up with silence.
    Samples take(std::size_t count);

private:
    Synthesiser synthesiser_;
    Samples waiting_;
    double lastEnd_ = 0;
};

}  // namespace inkey::screen
