#pragma once

#include "interpreter/hosts/native/run_options.hpp"

namespace inkey::native {

/// All of `inkey debug`. Gives the exit status.
int debugProgram(RunOptions options);

}  // namespace inkey::native
