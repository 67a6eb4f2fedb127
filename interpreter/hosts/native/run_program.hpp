#pragma once

#include "interpreter/hosts/native/run_options.hpp"
#include "interpreter/tools/golden/recording.hpp"

namespace inkey::native {

/// All of `inkey run`. Gives the exit status.
int runProgram(RunOptions options, golden::Recording* recording = nullptr);

}  // namespace inkey::native
