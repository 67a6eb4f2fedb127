// A program as a header and a block of data on a tape.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "interpreter/source/load.hpp"
#include "interpreter/tape/tape_file.hpp"

namespace inkey::source {

/// The ROM takes a number from here up as the end of the program, or as no autostart line.
constexpr int kLineNumberLimit = 16384;

/// In a message that lists them.
constexpr std::size_t kMaxProgramsNamed = 20;

struct ProgramEntry {
    std::size_t block;  ///< Its header's.
    std::string name;   ///< Safe to show.
};

std::vector<ProgramEntry> programsOn(const tape::Tape& tape);

/// Where the header of a program is. `wanted` is its name or its place from 1, and empty for the first.
std::optional<std::size_t> findProgram(const tape::Tape& tape, std::string_view wanted);

Loaded loadFromTape(const tape::TapeFile& file, std::string_view fileName, std::string_view wanted);

/// Each has the blocks, and the damage, up to the next. Messages about all but the first give its name and its
/// number, counting from `firstNumber`.
std::vector<Loaded> loadEachFromTape(const tape::TapeFile& file, std::string_view fileName,
                                     std::size_t firstNumber);

/// A header, the program with its variables, and the rest of its tape.
/// Throws std::length_error if a block cannot hold it.
tape::Tape toTape(const tape::LoadedProgram& program);

/// Sets the autostart line from the number in a header.
void setStart(tape::LoadedProgram& program, std::uint16_t start);

}  // namespace inkey::source
