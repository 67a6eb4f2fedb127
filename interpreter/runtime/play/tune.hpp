// One PLAY statement: its strings, played together. It knows no machine, so that `check` can play it too.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "interpreter/runtime/play/play_string.hpp"
#include "interpreter/runtime/state/hardware.hpp"

namespace inkey::runtime {

/// What a tune does from one wait to the next. Times are the 128K's T-states, from its start.
struct Passage {
    struct Write {
        Ticks at = 0;
        int number = 0;  ///< Of a register of the sound chip.
        int value = 0;
    };

    static constexpr std::string_view kWhyItStalls =
        "two voices change notes a 96th of a semibreve apart, which stalls a 128K for many minutes: change a "
        "length";

    std::vector<Write> writes;
    Ticks length = 0;
    bool stalls = false;  ///< It waits for many minutes, through a fault of the ROM.
    bool isLast = false;
    std::optional<PlayError> error;
    std::size_t voice = 0;  ///< The string that has the error.
};

class Tune {
public:
    /// The ROM does not set the effect until a W asks for one, so `envelopeShape` is what the last PLAY left.
    explicit Tune(std::vector<std::string> strings, int envelopeShape = 0);

    Passage playOn();
    /// What ends it early.
    static Passage silence();

    /// Whether every voice has ended, or has been through all of its string and started again.
    bool hasPlayedEverything() const;

    bool operator==(const Tune& other) const { return *strings_ == *other.strings_ && state_ == other.state_; }

private:
    /// The first three are the chip's. The rest go only to MIDI, so they take their time in silence.
    struct Voice {
        PlayReader reader;
        NoteLengths lengths;  ///< What is left of the note that is sounding, then the rest of its triplet.
        int octave = 5;
        int volume = 15;
        bool usesMidi = false;
        bool isStarting = false;
        bool hasEnded = false;

        bool operator==(const Voice&) const = default;
    };

    enum class Stage { opening, changingNotes, soundingNotes, goingRound };

    struct State {
        std::vector<Voice> voices;
        Stage stage = Stage::opening;
        int envelopeShape = 0;
        Ticks delay = 0;  ///< How often the ROM goes round its waiting loop in a 96th of a semibreve.
        int shortest = 0;

        bool operator==(const State&) const = default;
    };

    class Player;

    std::shared_ptr<const std::vector<std::string>> strings_;
    State state_;
};

}  // namespace inkey::runtime
