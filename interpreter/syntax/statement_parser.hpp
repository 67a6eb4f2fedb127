#pragma once

#include "interpreter/syntax/lexer.hpp"
#include "interpreter/syntax/tree.hpp"

namespace inkey::syntax {

/// Reads one Sinclair statement, up to the colon, THEN or line end that closes it. Throws SyntaxError.
Statement parseStatement(Lexer& lexer);

}  // namespace inkey::syntax
