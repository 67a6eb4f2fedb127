#pragma once

#include "screen/display/tone.hpp"

namespace inkey::screen {

/// Plays tones as they come, one after another, without waiting for them.
class Speaker {
public:
    virtual ~Speaker() = default;
    virtual void play(const Tone& tone) = 0;
    /// Drops whatever has not been heard yet.
    virtual void silence() = 0;
};

}  // namespace inkey::screen
