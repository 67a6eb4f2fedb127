// Writes a program as text that loads as the same bytes.
#pragma once

#include <string>
#include <vector>

#include "interpreter/source/load.hpp"

namespace inkey::convert {

/// Adds a warning to `loaded` for each thing that other tools cannot read back.
std::string writeText(source::Loaded& loaded);

}  // namespace inkey::convert
