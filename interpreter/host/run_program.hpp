#pragma once

#include "interpreter/driver/run_listener.hpp"
#include "interpreter/host/run_options.hpp"

namespace inkey::host {

/// All of `inkey run`. Gives the exit status.
int runProgram(RunOptions options, driver::RunListener* listener = nullptr);

}  // namespace inkey::host
