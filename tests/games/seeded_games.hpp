// The games of programs/, started from one seed after another.
#pragma once

#include <string>

#include "interpreter/hosts/system/files.hpp"
#include "interpreter/runtime/state/system_variables.hpp"
#include "tests/runtime/spectrum.hpp"

namespace inkey::tests {

constexpr int kSeeds = INKEY_GAME_SEEDS;
constexpr double kLongestMoveSeconds = 2;

inline Spectrum loadGame(const std::string& name) {
    return Spectrum(system::readFile(INKEY_SOURCE_DIR "/programs/" + name + ".bas"), {.seedIsPinned = true});
}

/// Calls `play` with each seed, from 1, and a copy of the game that is about to run as it would with that --seed.
template <typename Play>
void forEachSeed(const Spectrum& unstarted, Play play) {
    for (int seed = 1; seed <= kSeeds; ++seed) {
        CAPTURE(seed);
        Spectrum game = unstarted;
        game.machine.memory.setWord(runtime::sys::kSeed, seed);
        play(game, seed);
    }
}

/// Gives the Spectrum time until the game wants another key, with the time that the finger takes.
inline double secondsToPlay(Spectrum& game, char key) {
    const runtime::Ticks before = game.machine.clock.now;
    game.run({&key, 1});
    return runtime::toSeconds(game.machine.clock.now - before);
}

}  // namespace inkey::tests
