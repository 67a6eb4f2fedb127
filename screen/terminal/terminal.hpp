#pragma once

#include <memory>

#include "screen/display/console.hpp"

namespace inkey::screen {

/// The screen in the controlling terminal, whatever standard input and output are. Null if there is no terminal, or
/// only a dumb one. Anything else written to the terminal is lost when the console closes.
std::unique_ptr<Console> openTerminal();

}  // namespace inkey::screen
