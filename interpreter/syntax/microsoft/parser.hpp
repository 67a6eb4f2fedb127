// What syntax/parser.hpp does, for the Microsoft dialect.
#pragma once

#include <string_view>

#include "interpreter/syntax/parser.hpp"

namespace inkey::syntax::microsoft {

ParsedLine parseLine(std::string_view text);
Expression parseExpression(std::string_view text);

}  // namespace inkey::syntax::microsoft
