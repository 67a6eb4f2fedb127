// How a host answers SAVE and LOAD.
#pragma once

#include <string>

#include "interpreter/runtime/machine.hpp"

namespace inkey::runtime {

/// After Stop::wantsTape the host reads the request and gives one of three answers.
const TapeRequest& tapeRequest(const Machine& machine);
void tapeWasSaved(Machine& machine);
/// These blocks are played before whatever is left of the tape in the deck. If that holds what LOAD wants, they
/// only take the place of their own earlier saves on it.
void insertTape(Machine& machine, const tape::Tape& blocks);
/// The program stops with report R and this cause, unless the tape in the deck holds what LOAD wants.
void refuseTape(Machine& machine, std::string cause);

}  // namespace inkey::runtime
