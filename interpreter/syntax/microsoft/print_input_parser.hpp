// What follows PRINT, LPRINT, INPUT and LINE INPUT. Both functions throw SyntaxError.
#pragma once

#include "interpreter/syntax/microsoft/statement_builder.hpp"

namespace inkey::syntax::microsoft {

void parsePrint(StatementBuilder& builder, bool toPrinter);
/// `kind` is `input` or `inputLine`.
void parseInput(StatementBuilder& builder, Item::Kind kind);

}  // namespace inkey::syntax::microsoft
