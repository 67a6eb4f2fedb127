// Writes a program as text that loads as the same bytes.
#pragma once

#include <string>
#include <vector>

#include "interpreter/source/load.hpp"

namespace inkey::convert {

/// Adds a warning to `loaded` for each thing that other tools cannot read back.
std::string writeText(source::Loaded& loaded);

/// What a text file says that its program does not hold, and so `writeText` does not give back: a message for each
/// kind. Comments are kept, and skipped rows have had a warning already.
std::vector<std::string> lossesOfText(const source::Loaded& loaded);

}  // namespace inkey::convert
