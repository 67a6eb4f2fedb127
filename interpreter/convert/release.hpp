// A game's whole tape: a loader, a loading screen, blocks of code and the game.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "interpreter/tape/loaded_program.hpp"

namespace inkey::convert {

constexpr std::size_t kUsualRamtop = 65367;

/// The screen, or a block of code.
struct Part {
    std::string file;  ///< For messages.
    std::string name;  ///< On the tape.
    std::size_t address = 0;
    std::string bytes;
    bool isForLoader = true;  ///< If not, the game loads it, and the loader only makes room.
};

/// A message with the sizes, if the program and its variables do not fit. `what` is how it names them.
std::optional<std::string> excessOver48K(const tape::LoadedProgram& program, std::string_view what);

/// The parts load in this order.
/// Throws std::length_error, with the sizes, if they overlap or do not fit.
tape::Tape releaseTape(tape::LoadedProgram game, const std::vector<Part>& parts);

}  // namespace inkey::convert
