#pragma once

#include <array>
#include <string>
#include <vector>

#include "screen/sound/chip_registers.hpp"
#include "screen/sound/sound.hpp"

namespace inkey::golden {

/// Puts the sound chip's notes into words, each as a line of a golden file. A note lasts for as long as its voice
/// sounds the same, and is told of when it ends.
class ChipNotes {
public:
    ChipNotes() { chip_.set(screen::ChipRegisters::kMixer, 0xFF); }

    void add(const screen::SoundWrite& write, std::vector<std::string>& lines);
    void addStillSounding(std::vector<std::string>& lines) const;

private:
    struct Note {
        std::string sound;  ///< Empty while the voice is silent.
        double start = 0;
    };

    screen::ChipRegisters chip_;
    std::array<Note, screen::ChipRegisters::kVoices> notes_;
};

}  // namespace inkey::golden
