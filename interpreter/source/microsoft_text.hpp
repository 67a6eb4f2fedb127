// Reads the lines of a Microsoft listing, which are stored as they were typed.
#pragma once

#include <vector>

#include "interpreter/source/layout.hpp"
#include "interpreter/syntax/tokeniser.hpp"

namespace inkey::source {

/// One for each line, with its first error and a likely mend for that.
std::vector<syntax::Tokenised> readMicrosoftLines(const std::vector<TypedLine>& lines);

}  // namespace inkey::source
