// The slips that a Sinclair statement can hold which the parser, looking only at the next byte, cannot name.
#pragma once

#include <string_view>

#include "interpreter/syntax/syntax_error.hpp"
#include "interpreter/syntax/tree.hpp"

namespace inkey::syntax {

/// The error with a better message, if the bad statement has an ELSE or starts with a misspelt keyword.
SyntaxError explained(SyntaxError error, std::string_view line, Span statement);

}  // namespace inkey::syntax
