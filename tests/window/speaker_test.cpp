#include "screen/window/audio_device.hpp"

#include <doctest/doctest.h>
#include <unistd.h>

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <thread>

namespace inkey::screen {

TEST_CASE("with no audio device the speaker says nothing") {
    setenv("ALSOFT_DRIVERS", "no-such-driver", 1);
    std::FILE* errors = std::tmpfile();
    const int saved = dup(STDERR_FILENO);
    dup2(fileno(errors), STDERR_FILENO);
    {
        const std::unique_ptr<Speaker> speaker = openSpeaker();
        speaker->play({.tones = {{0, 0.1, 440}}});
        std::this_thread::sleep_for(std::chrono::milliseconds(20));  // A stream would complain from its own thread.
    }
    dup2(saved, STDERR_FILENO);
    close(saved);
    CHECK(lseek(fileno(errors), 0, SEEK_END) == 0);
    std::fclose(errors);
}

}  // namespace inkey::screen
