#pragma once

#include <memory>

#include "screen/display/tone.hpp"

namespace inkey::screen {

/// Plays tones as they come, one after another, without waiting for them. The audio device is opened at the first
/// tone; where there is none, nothing is heard and nothing is said.
class Speaker {
public:
    Speaker();
    /// Gives the last note a moment to finish.
    ~Speaker();

    void play(const Tone& tone);

    /// Drops whatever has not been heard yet.
    void silence();

private:
    class Stream;

    bool probed_ = false;
    std::unique_ptr<Stream> stream_;
};

}  // namespace inkey::screen
