// The tape in the deck, and what SAVE and LOAD put on it and take from it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "interpreter/runtime/machine.hpp"
#include "interpreter/runtime/tape_request.hpp"
#include "interpreter/syntax/program.hpp"

namespace inkey::runtime {

/// A wanted header with no name matches any of its kind.
bool tapeHolds(const Machine& machine, const tape::Header& wanted);

struct TapeFile {
    tape::Header header;
    std::string data;
};

/// Plays the tape up to the wanted file, printing each name as it passes.
TapeFile playUntil(Machine& machine, const tape::Header& wanted);

/// Replaces the program and the variables, as LOAD does.
void loadProgram(Machine& machine, const syntax::Program& program, std::string_view variables);
/// Adds to them, as MERGE does.
void mergeProgram(Machine& machine, const syntax::Program& program, std::string_view variables);

}  // namespace inkey::runtime
