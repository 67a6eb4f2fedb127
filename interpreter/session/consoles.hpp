// Where a run is to show.
#pragma once

#include <memory>

#include "interpreter/session/run_options.hpp"
#include "screen/display/console.hpp"

namespace inkey::session {

/// Settles `showing`, falling back from the window to the terminal to plain, and opens its console: null for plain
/// and headless. It says so on standard error if what was asked for cannot be had. A caller that needs the terminal
/// for itself, as the debugger does, gets headless in place of any terminal or plain that was not asked for.
std::unique_ptr<screen::Console> openConsole(Showing& showing, bool terminalIsTaken = false);

}  // namespace inkey::session
