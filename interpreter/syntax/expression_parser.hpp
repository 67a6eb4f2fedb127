// Sinclair expressions, by precedence climbing with the ROM's priorities.
#pragma once

#include <string_view>
#include <vector>

#include "interpreter/syntax/lexer.hpp"
#include "interpreter/syntax/tree.hpp"

namespace inkey::syntax {

/// Every function throws SyntaxError.
class ExpressionParser {
public:
    /// `finished`, if there is one, is kept holding the parts that have been read and are not inside another.
    explicit ExpressionParser(Lexer& lexer, std::vector<Expression>* finished = nullptr)
        : lexer_(lexer), finished_(finished) {}

    Expression any() { return above(0); }
    /// `user` names what needs the value, for the message if the type is wrong.
    Expression of(Type type, std::string_view user);
    /// Something that can be assigned to: a variable, an element or a slice.
    Expression target();
    /// The `f` or `f$` after FN, as a call with no arguments yet.
    Expression functionName();

private:
    Expression above(int priority);
    void noteFinished(const Expression& part);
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
    std::vector<Expression>* finished_;
    int nesting_ = 0;
};

constexpr Type typeOfName(std::string_view name) { return name.ends_with('$') ? Type::string : Type::number; }

void requireType(const Expression& expression, Type type, std::string_view user);

}  // namespace inkey::syntax
