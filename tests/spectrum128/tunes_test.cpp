#include <doctest/doctest.h>

#include <cstdint>
#include <fstream>
#include <sstream>

#include "tests/runtime/spectrum.hpp"

namespace inkey::tests {

// record_tunes.py says what the table holds.
TEST_CASE("random tunes set the chip as the ROM does, and end with its report within 3% of its time") {
    // The ROM's time is to a hundredth of a frame, and depends on whether an interrupt falls before the tune.
    constexpr double kSlackFrames = 0.1;
    std::ifstream table(INKEY_SOURCE_DIR "/tests/spectrum128/tunes.tsv");
    int rows = 0;
    for (std::string statement, rest; std::getline(table, statement, '\t') && std::getline(table, rest); ++rows) {
        CAPTURE(statement);
        char report = 0;
        double frames = 0;
        std::size_t count = 0;
        std::uint32_t digest = 0;
        std::istringstream(rest) >> report >> frames >> count >> digest;

        runtime::Machine machine = Spectrum("10 " + statement).machine;
        runtime::run(machine, static_cast<runtime::Ticks>((frames * 1.03 + 1) * runtime::kTicksPerFrame));
        std::vector<screen::SoundWrite>& writes = machine.soundWrites;
        if (report == '-') {
            CHECK(runtime::toFrames(machine.clock.now) > frames * 0.97);
            writes.resize(std::min(writes.size(), count));
        } else {
            CHECK((machine.report ? static_cast<char>(machine.report->code) : '-') == report);
            CHECK(std::abs(runtime::toFrames(machine.clock.now) - frames) <= std::max(frames * 0.03, kSlackFrames));
        }
        std::uint32_t hash = 0;
        for (const screen::SoundWrite& write : writes) hash = hash * 4099 + write.target * 256 + write.value;
        CHECK(writes.size() == count);
        CHECK(hash == digest);
    }
    CHECK(rows >= 500);
}

}  // namespace inkey::tests
