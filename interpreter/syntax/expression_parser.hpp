// Sinclair expressions, by precedence climbing with the ROM's priorities.
#pragma once

#include <string_view>

#include "interpreter/syntax/lexer.hpp"
#include "interpreter/syntax/tree.hpp"

namespace inkey::syntax {

/// Every function throws SyntaxError.
class ExpressionParser {
public:
    explicit ExpressionParser(Lexer& lexer) : lexer_(lexer) {}

    Expression any() { return above(0); }
    /// `user` names what needs the value, for the message if the type is wrong.
    Expression of(Type type, std::string_view user);
    /// Something that can be assigned to: a variable, an element or a slice.
    Expression target();
    /// The `f` or `f$` after FN, as a call with no arguments yet.
    Expression functionName();

private:
    Expression above(int priority);
    Expression binary(Expression left);
    Expression operand();
    Expression prefixed();
    Expression primary();
    Expression keywordPrimary();
    Expression reference();
    Expression call();
    Expression coordinates(Op op, Type type);
    Expression slices(Expression string);
    Expression positionOrRange();
    void subscripts(Expression& array);

    Lexer& lexer_;
    int nesting_ = 0;
};

void requireType(const Expression& expression, Type type, std::string_view user);

}  // namespace inkey::syntax
