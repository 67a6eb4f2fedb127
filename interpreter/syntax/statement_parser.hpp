#pragma once

#include <string>

#include "interpreter/syntax/lexer.hpp"
#include "interpreter/syntax/tree.hpp"

namespace inkey::syntax {

/// Reads one Sinclair statement, up to the colon, THEN or line end that closes it. Throws SyntaxError.
Statement parseStatement(Lexer& lexer);

/// For a statement that does not parse. The ROM obeys a stored statement as it reads it, so this gives what it does
/// before it finds out: all of the command if the junk comes after, and else the items and values before the junk.
Statement parseUpToJunk(Lexer lexer, const std::string& cause);

}  // namespace inkey::syntax
