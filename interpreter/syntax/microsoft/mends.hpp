// Guesses what a bad line said before a typist or a scanner had it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "interpreter/syntax/microsoft/declarations.hpp"

namespace inkey::syntax::microsoft {

/// Tries the usual slips on the line's first bad statement, likeliest first. Gives the words round the first change
/// that makes it parse, in printable ASCII. The line must have an error.
std::optional<std::string> likelyMend(std::string_view line, const Declarations& declarations);

}  // namespace inkey::syntax::microsoft
