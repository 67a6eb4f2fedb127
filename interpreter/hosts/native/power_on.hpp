// From options to a machine that is ready to run.
#pragma once

#include <deque>
#include <string_view>

#include "interpreter/hosts/native/run_options.hpp"
#include "interpreter/runtime/machine.hpp"

namespace inkey::native {

/// Switches a machine on, with no program. `options.showing` must have been settled. Throws std::runtime_error.
runtime::Machine powerOn(const RunOptions& options);

/// When --max-frames ends the run.
runtime::Ticks timeLimit(const RunOptions& options);

}  // namespace inkey::native
