#pragma once

#include "screen/sound/speaker.hpp"

namespace inkey::tests {

class NoSpeaker final : public screen::Speaker {
public:
    void play(const screen::Sound& /*sound*/) override {}
    void silence() override {}
};

}  // namespace inkey::tests
