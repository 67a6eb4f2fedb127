// Runs with nobody at the keys: a play that is repeated to make a test of it, and a headless run.
#pragma once

#include <string>
#include <vector>

#include "interpreter/hosts/web/shelf_tapes.hpp"

namespace inkey::web {

/// A driver::Input, in numbers that can be sent to a worker.
struct TimedInput {
    int kind = 0;
    std::uint8_t code = 0;
    double at = 0;
};

/// All that decides a run with repeatableSettings, up to the time `end`.
struct Play {
    ProgramFile file;
    std::uint16_t seed = 0;
    std::vector<SavedTape> tapes;
    std::vector<TimedInput> inputs;
    double end = 0;
};

/// The program, a script, its golden and any tapes that they need. Throws driver::UserError.
std::vector<NamedFile> asTest(const Play& play);

struct HeadlessResult {
    Bytes screen;
    std::string stats;
};

/// As `inkey run --headless --stats` does it, so that the two builds can be compared. Throws driver::UserError.
HeadlessResult runHeadless(const ProgramFile& file, std::uint16_t seed, const std::string& keys, int mostFrames);

}  // namespace inkey::web
