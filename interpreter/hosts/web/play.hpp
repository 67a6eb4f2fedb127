// Runs with nobody at the keys: a play that is repeated to make a test or a clip of it, and a headless run.
#pragma once

#include <string>
#include <vector>

#include "interpreter/driver/driver.hpp"
#include "interpreter/hosts/web/folder_tapes.hpp"
#include "interpreter/hosts/web/shelf_tapes.hpp"
#include "interpreter/tools/golden/recording.hpp"
#include "screen/display/image.hpp"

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

/// A play, repeated.
class Replay {
public:
    /// Throws driver::UserError.
    explicit Replay(Play play);

    /// All that is left of it.
    golden::Recording finish();
    double seconds() const { return play_.end / runtime::kTicksPerSecond; }
    /// Goes on to that second. Gives red, green, blue and alpha, which last until the next call.
    std::span<const std::uint8_t> pixelsAt(double second);

private:
    void runUntil(double time);

    Play play_;
    runtime::Machine machine_;
    FolderTapes folder_{play_.file};
    tape::MemoryTapes tapes_ = inMemory(play_.tapes, &folder_);
    golden::Recording recording_;
    driver::Driver driver_;
    std::size_t inputsSent_ = 0;
    screen::Image image_;
};

/// A script beside the program, its golden and any saved tapes that they need. Throws driver::UserError.
std::vector<NamedFile> asTest(const Play& play);

struct HeadlessResult {
    Bytes screen;
    std::string stats;
};

/// As `inkey run --headless --stats` does it, so that the two builds can be compared. Throws driver::UserError.
HeadlessResult runHeadless(const ProgramFile& file, std::uint16_t seed, const std::string& keys, int mostFrames);

}  // namespace inkey::web
