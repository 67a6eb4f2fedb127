#pragma once

#include "interpreter/session/run_options.hpp"

namespace inkey::session {

/// All of `inkey run`. Gives the exit status.
int runProgram(RunOptions options);

}  // namespace inkey::session
