// Collects the statements that one written statement stands for.
#pragma once

#include <vector>

#include "interpreter/syntax/microsoft/expression_parser.hpp"

namespace inkey::syntax::microsoft {

class StatementBuilder {
public:
    explicit StatementBuilder(Lexer& from) : lexer(from) {}

    /// Ends the current statement, if there is one, and starts another.
    void begin(Command command);
    Statement& current() { return statements_.back(); }
    const Expression& add(Expression operand) { return current().operands.emplace_back(std::move(operand)); }
    void addItem(Item::Kind kind) { current().items.push_back({kind}); }
    void addItem(Item::Kind kind, Expression operand);
    std::vector<Statement> finish();

    Lexer& lexer;
    ExpressionParser expressions{lexer};

private:
    void endCurrent();

    std::vector<Statement> statements_;
};

}  // namespace inkey::syntax::microsoft
