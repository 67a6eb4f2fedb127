// Microsoft expressions, by precedence climbing.
#pragma once

#include <optional>
#include <string_view>
#include <utility>

#include "interpreter/syntax/microsoft/lexer.hpp"

namespace inkey::syntax::microsoft {

/// Every function throws SyntaxError.
class ExpressionParser {
public:
    explicit ExpressionParser(Lexer& lexer) : lexer_(lexer) {}

    Expression any() { return above(0); }
    /// `user` names what needs the value, for the message if the type is wrong.
    Expression of(Type type, std::string_view user);
    /// A value to be assigned to the name, which rounds it if it is an integer's.
    Expression valueFor(const Expression& name, std::string_view user);
    /// A variable or an element to be assigned to.
    Expression target();
    Expression simpleTarget();
    Expression lineNumber();
    /// The name after FN, as a call with no arguments yet.
    Expression functionName();
    /// The body of a DEF FN, in which the names of the call's operands mean its parameters.
    Expression bodyOf(const Expression& call);
    /// The count of the INPUT$ that has been parsed since the last call, if one has.
    std::optional<Expression> takeKeyCount() { return std::exchange(keyCount_, std::nullopt); }

private:
    bool seesVariable() const;
    Expression above(int priority);
    Expression operand();
    Expression prefixed(Op op, int priority);
    Expression primary();
    Expression literal();
    Expression reference();
    Expression builtIn();
    Expression awaitedKeys();
    /// Adds what is in brackets, if there are any, as operands.
    Expression withArguments(Expression parent);

    Lexer& lexer_;
    const Expression* function_ = nullptr;
    std::optional<Expression> keyCount_;
    int nesting_ = 0;
};

}  // namespace inkey::syntax::microsoft
