#pragma once

#include <vector>

#include "interpreter/syntax/microsoft/lexer.hpp"

namespace inkey::syntax::microsoft {

/// Parses one statement as written, which may stand for several: NEXT I,J or IF A THEN 10. An IF or an ELSE ends
/// before the statement that it governs. Throws SyntaxError.
std::vector<Statement> parseStatement(Lexer& lexer);

}  // namespace inkey::syntax::microsoft
