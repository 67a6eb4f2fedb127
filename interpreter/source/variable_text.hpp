// A saved variable as BASin writes it after the word Var, such as `a: NumArray(3) = 7, 8, 9`.
#pragma once

#include <string>
#include <string_view>

#include "interpreter/syntax/escapes.hpp"
#include "interpreter/tape/saved_variable.hpp"

namespace inkey::source {

/// Throws std::invalid_argument, with words for the user.
tape::SavedVariable readVariable(std::string_view text, syntax::Escapes style);

/// A whole number that is stored in the floating form ends with ".0".
std::string writeVariable(const tape::SavedVariable& variable);

}  // namespace inkey::source
