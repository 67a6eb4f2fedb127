// Where a run is to show.
#pragma once

#include <memory>

#include "interpreter/hosts/native/run_options.hpp"
#include "screen/display/console.hpp"

namespace inkey::native {

/// Settles `options.showing`, falling back from the window to the terminal to plain, and opens its console: null
/// for plain and headless. It says so on standard error if what was asked for cannot be had.
std::unique_ptr<screen::Console> openConsole(RunOptions& options);

}  // namespace inkey::native
