#pragma once

#include "interpreter/source/load.hpp"

namespace inkey::fuzz {

/// For three seconds of Spectrum time, with a few keys.
void runBriefly(const source::Loaded& loaded, const tape::LoadedProgram& program);

}  // namespace inkey::fuzz
