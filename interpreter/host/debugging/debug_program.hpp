#pragma once

#include "interpreter/host/run_options.hpp"

namespace inkey::host {

/// All of `inkey debug`. Gives the exit status.
int debugProgram(RunOptions options);

}  // namespace inkey::host
