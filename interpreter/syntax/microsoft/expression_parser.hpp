// Microsoft expressions, by precedence climbing.
#pragma once

#include <string_view>

#include "interpreter/syntax/microsoft/lexer.hpp"

namespace inkey::syntax::microsoft {

/// Every function throws SyntaxError.
class ExpressionParser {
public:
    explicit ExpressionParser(Lexer& lexer) : lexer_(lexer) {}

    Expression any() { return above(0); }
    /// `user` names what needs the value, for the message if the type is wrong.
    Expression of(Type type, std::string_view user);
    /// A variable or an element to be assigned to.
    Expression target();
    Expression simpleTarget();
    Expression lineNumber();
    /// The name after FN, as a call with no arguments yet.
    Expression functionName();
    /// The body of a DEF FN, in which the names of the call's operands mean its parameters.
    Expression bodyOf(const Expression& call);

private:
    Expression above(int priority);
    Expression operand();
    Expression prefixed(Op op, int priority);
    Expression primary();
    Expression literal();
    Expression reference();
    Expression builtIn();
    /// Adds what is in brackets, if there are any, as operands.
    Expression withArguments(Expression parent);

    Lexer& lexer_;
    const Expression* function_ = nullptr;
    int nesting_ = 0;
};

}  // namespace inkey::syntax::microsoft
