// Reads a program from text, in whichever conventions the text follows.
#pragma once

#include "interpreter/source/load.hpp"

namespace inkey::source {

Loaded readText(SourceMap source, const LoadOptions& options);

}  // namespace inkey::source
