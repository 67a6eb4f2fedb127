// What syntax/parser.hpp does, for the Microsoft dialect.
#pragma once

#include <string_view>

#include "interpreter/syntax/parser.hpp"

namespace inkey::syntax::microsoft {

struct LineReading {
    ParsedLine parsed;
    bool isCrunched = false;  ///< Some statement was read with keywords taken out of longer words.
};

bool namesUnsupportedWord(const SyntaxError& error);

LineReading readLine(std::string_view text, const Declarations& declarations);
Expression parseExpression(std::string_view text, const Declarations& declarations);

}  // namespace inkey::syntax::microsoft
