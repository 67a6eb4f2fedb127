// Finds the line numbers that a line refers to.
#pragma once

#include <string_view>
#include <vector>

#include "interpreter/syntax/program.hpp"
#include "interpreter/syntax/tree.hpp"

namespace inkey::convert {

/// In the order of the text. Sinclair's can be any expression; Microsoft's are always digits.
std::vector<syntax::Expression> jumpTargets(std::string_view text, syntax::Dialect dialect);

}  // namespace inkey::convert
