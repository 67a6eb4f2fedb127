#include "interpreter/syntax/microsoft/statement_builder.hpp"

namespace inkey::syntax::microsoft {

void StatementBuilder::begin(Command command) {
    if (!statements_.empty()) endCurrent();
    statements_.push_back({.command = command, .span = lexer.spanFrom(lexer.offset())});
}

void StatementBuilder::addItem(Item::Kind kind, Expression operand) {
    addItem(kind);
    current().items.back().operands.push_back(std::move(operand));
}

std::vector<Statement> StatementBuilder::finish() {
    endCurrent();
    return std::move(statements_);
}

// A statement that has an INPUT$ gets one before it that waits for the keys.
void StatementBuilder::endCurrent() {
    current().span = lexer.spanFrom(current().span.begin);
    std::optional<Expression> count = expressions.takeKeyCount();
    if (!count) return;
    Statement wait{.command = Command::awaitKeys, .span = current().span};
    wait.operands.push_back(std::move(*count));
    statements_.insert(statements_.end() - 1, std::move(wait));
}

}  // namespace inkey::syntax::microsoft
