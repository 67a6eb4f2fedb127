// A game's whole tape: a loader, a loading screen, blocks of code and the game.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "interpreter/tape/loaded_program.hpp"

namespace inkey::convert {

/// The screen, or a block of code.
struct Part {
    std::string file;  ///< For messages.
    std::string name;  ///< On the tape.
    std::size_t address = 0;
    std::string bytes;
};

/// A message with the sizes, if the program and its variables do not fit. `what` is how it names them.
std::optional<std::string> excessOver48K(const tape::LoadedProgram& program, std::string_view what);

/// A message for each screen or block of code that the game LOADs by name, and that its tape would not hold.
std::vector<std::string> missingBlocks(const tape::LoadedProgram& game, const std::vector<Part>& parts);

/// The parts load in this order. One that the game itself LOADs by name goes after the game instead.
/// Throws std::length_error, with the sizes, if they overlap or do not fit.
tape::Tape releaseTape(tape::LoadedProgram game, const std::vector<Part>& parts);

}  // namespace inkey::convert
