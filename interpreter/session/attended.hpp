#pragma once

#include "interpreter/session/job.hpp"
#include "interpreter/session/live.hpp"
#include "screen/display/console.hpp"

namespace inkey::session {

/// For a live loop that hands its outputs and inputs to the job.
LiveOptions liveOptionsFor(Job& job);

/// Runs the job in a window or a terminal, and offers the prompt whenever it stops, until the person leaves.
void runAttended(Job& job, screen::Console& console);

}  // namespace inkey::session
