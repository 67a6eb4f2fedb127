// Tells Microsoft BASIC from Sinclair BASIC.
#pragma once

#include <vector>

#include "interpreter/source/layout.hpp"
#include "interpreter/syntax/program.hpp"

namespace inkey::source {

/// Microsoft if the lines have one of its marks (most assignments lack LET, THEN has a number, or RND an argument)
/// and none of Sinclair's (AT, a colour, a slice with TO, or a function's argument without brackets). A word such
/// as END or LEFT$, a bare NEXT or a ' remark is a mark too, if more lines then parse.
syntax::Dialect detectDialect(const std::vector<TypedLine>& lines);

}  // namespace inkey::source
