// From options to a machine that is ready to run.
#pragma once

#include <deque>
#include <string_view>

#include "interpreter/runtime/machine.hpp"
#include "interpreter/session/run_options.hpp"

namespace inkey::session {

/// UTF-8 text as keys; the two characters \n are ENTER. Throws std::runtime_error for a character with no key.
std::deque<screen::Key> parseKeys(std::string_view text);

/// Switches a machine on, with no program. `options.showing` must have been settled. Throws std::runtime_error.
runtime::Machine powerOn(const RunOptions& options);

/// When --max-frames ends the run.
runtime::Ticks timeLimit(const RunOptions& options);

}  // namespace inkey::session
