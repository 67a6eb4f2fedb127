// What the prompt does with a line: stores it if it has a number, and otherwise obeys it or starts it.
#pragma once

#include <string_view>

#include "interpreter/live/commands.hpp"

namespace inkey::live {

/// `typed` is in the Spectrum's codes, with keywords spelled out. The machine must be stopped.
Reply enterLine(Workspace& workspace, std::string_view typed);

}  // namespace inkey::live
