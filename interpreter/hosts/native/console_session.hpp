#pragma once

#include "interpreter/hosts/native/job.hpp"
#include "interpreter/hosts/native/prompt_files.hpp"
#include "screen/display/console.hpp"

namespace inkey::native {

/// Runs the job in a window or a terminal, and offers the prompt whenever it stops, until the person leaves.
void runAttended(Job& job, PromptFiles& files, screen::Console& console);

}  // namespace inkey::native
