#pragma once

#include "interpreter/driver/run_listener.hpp"
#include "interpreter/hosts/native/run_options.hpp"

namespace inkey::native {

/// All of `inkey run`. Gives the exit status.
int runProgram(RunOptions options, driver::RunListener* listener = nullptr);

}  // namespace inkey::native
