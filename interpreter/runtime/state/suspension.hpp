// A statement that has stopped part-way, and what it waits for.
#pragma once

#include <optional>
#include <string>

#include "interpreter/runtime/state/place.hpp"
#include "interpreter/tape/blocks.hpp"

namespace inkey::runtime {

/// Where a value is to be stored: a whole variable, or `length` characters or one element from `offset`.
struct Location {
    Slot slot = 0;
    bool whole = true;
    std::size_t offset = 0;
    std::size_t length = 0;

    bool operator==(const Location&) const = default;
};

/// A line that is being typed on the lower screen, in the Spectrum's codes.
struct EditLine {
    std::string text;
    std::size_t cursor = 0;
    std::optional<std::size_t> errorAt;  ///< Where the flashing ? goes.

    bool operator==(const EditLine&) const = default;
};

/// What a tape command needs of the host.
struct TapeRequest {
    std::string name;
    tape::Header::Kind kind = tape::Header::Kind::program;
    tape::Tape toSave;  ///< Empty if the request is for a tape to load.
    std::optional<std::string> refusal;

    bool operator==(const TapeRequest&) const = default;
};

struct Suspension {
    enum class Wait { pause, scrollPrompt, tapePrompt, line, tape, expression };

    Wait wait = Wait::pause;
    bool isOver = false;
    bool endsAtAnyKey = false;  ///< The statement reads the key itself, and may then wait again.
    bool isInValue = false;     ///< It has found its `target`, and has paused in what is to be stored there.
    std::size_t stage = 0;      ///< How far the statement has come: for PRINT and INPUT, the item to go on with.
    int frames = 0;             ///< What is left of a pause; zero for one with no end.
    EditLine line;
    Location target;
    TapeRequest request;
    tape::Header wanted;

    bool operator==(const Suspension&) const = default;
};

}  // namespace inkey::runtime
