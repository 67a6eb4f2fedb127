#pragma once

#include "interpreter/session/run_options.hpp"

namespace inkey::debug {

/// All of `inkey debug`. Gives the exit status.
int debugProgram(session::RunOptions options);

}  // namespace inkey::debug
