#pragma once

#include "screen/sound/sound.hpp"

namespace inkey::screen {

/// Plays sound as it comes, without waiting for it. A host makes one by giving both calls to a SoundQueue.
class Speaker {
public:
    virtual ~Speaker() = default;
    virtual void play(const Sound& sound) = 0;
    /// Drops whatever has not been heard yet, and hushes the sound chip until it is next written to.
    virtual void silence() = 0;
};

class SilentSpeaker final : public Speaker {
public:
    void play(const Sound& /*sound*/) override {}
    void silence() override {}
};

}  // namespace inkey::screen
