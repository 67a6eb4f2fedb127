#pragma once

#include "interpreter/runtime/machine.hpp"
#include "interpreter/system/tape_folder.hpp"

namespace inkey::session {

/// Answers Stop::wantsTape. What goes wrong becomes the program's report R.
void serveTape(runtime::Machine& machine, tape::TapeStore& tapes);

}  // namespace inkey::session
