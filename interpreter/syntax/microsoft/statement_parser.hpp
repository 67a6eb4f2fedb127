#pragma once

#include <vector>

#include "interpreter/syntax/microsoft/lexer.hpp"

namespace inkey::syntax::microsoft {

/// Parses one statement as written, which may stand for several, as NEXT I,J does. Throws SyntaxError.
std::vector<Statement> parseStatement(Lexer& lexer, bool afterThenOrElse);

/// An IF or an ELSE ends before the statement that it governs, and no colon follows it.
inline bool governsNext(const Statement& statement) {
    return statement.command == Command::ifThen || statement.command == Command::orElse;
}

}  // namespace inkey::syntax::microsoft
