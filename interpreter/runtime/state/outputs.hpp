// What leaves the machine other than its picture. The host takes it after each slice of a run.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "interpreter/runtime/state/hardware.hpp"
#include "interpreter/runtime/state/place.hpp"
#include "screen/display/layout.hpp"
#include "screen/sound/sound.hpp"

namespace inkey::runtime {

/// The pixels of one row of 32 cells.
using Row = std::array<screen::Glyph, screen::kColumns>;

struct Warning {
    Index step = 0;
    std::string message;

    bool operator==(const Warning&) const = default;
};

/// What a program does that someone outside could notice, as bits.
using Events = unsigned;
namespace event {
constexpr Events kPoll = 1;
constexpr Events kPause = 2;    ///< Each frame of one.
constexpr Events kPlacing = 4;  ///< A change to the screen, once Printing::placed is set.
constexpr Events kOther = 8;    ///< Any other change, sound, or a look at the clock.
constexpr Events kMachineCode = 16;
constexpr Events kAny = 31;
}  // namespace event

struct Outputs {
    /// What was printed and typed, in the Spectrum's codes, with a line feed after each line.
    std::string transcript;
    std::vector<Row> scrolledOff;
    std::vector<Row> printer;
    std::vector<screen::Tone> tones;  ///< From BEEP, the editor and BASIC's OUT.
    std::vector<Warning> warnings;
    std::vector<screen::SoundWrite> soundWrites;  ///< To the sound chip, and from machine code to the speaker.
    std::optional<Ticks> eventAt;                 ///< When one of the events came that the run was to stop at.

    bool hasSound() const { return !tones.empty() || !soundWrites.empty(); }
    screen::Sound sound() const { return {tones, soundWrites}; }

    bool operator==(const Outputs&) const = default;
};

}  // namespace inkey::runtime
