// The tape in the deck, and what SAVE and LOAD put on it and take from it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "interpreter/runtime/machine.hpp"
#include "interpreter/syntax/program.hpp"

namespace inkey::runtime {

/// After Stop::wantsTape the host reads the request and gives one of three answers.
const TapeRequest& tapeRequest(const Machine& machine);
void tapeWasSaved(Machine& machine);
/// These blocks are played before whatever is left of the tape in the deck.
void insertTape(Machine& machine, const tape::Tape& blocks);
/// The program stops with report R and this cause.
void refuseTape(Machine& machine, std::string cause);

/// A wanted header with no name matches any of its kind.
bool tapeHolds(const Machine& machine, const tape::Header& wanted);

struct TapeFile {
    tape::Header header;
    std::string data;
};

/// Plays the tape up to the wanted file, printing each name as it passes.
TapeFile playUntil(Machine& machine, const tape::Header& wanted);

/// Replaces the program and the variables, as LOAD does.
void loadProgram(Machine& machine, syntax::Program program, std::string_view variables);
/// Adds to them, as MERGE does.
void mergeProgram(Machine& machine, const syntax::Program& program, std::string_view variables);

}  // namespace inkey::runtime
