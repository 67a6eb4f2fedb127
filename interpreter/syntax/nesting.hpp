// The limits that keep recursion over a tree within the stack, and the one way to build a tree that obeys them.
#pragma once

#include <cstddef>
#include <utility>

#include "interpreter/syntax/tree.hpp"

namespace inkey::syntax {

/// Brackets, functions and signs inside one another.
constexpr int kMaxNesting = 250;
/// The depth of a tree, which a chain such as a+b+c+... adds to with each operator.
constexpr int kMaxChain = 1000;

/// Counts one level of a parser's recursion for as long as it lives. Throws SyntaxError past the limit.
class NestingGuard {
public:
    NestingGuard(int& level, std::size_t offset);
    NestingGuard(const NestingGuard&) = delete;
    NestingGuard& operator=(const NestingGuard&) = delete;
    ~NestingGuard() { --level_; }

private:
    int& level_;
};

/// Throws SyntaxError if the tree grows too deep.
void addOperand(Expression& parent, Expression operand);

template <typename... Operands>
Expression makeExpression(Op op, Type type, Span span, Operands... operands) {
    Expression expression{.op = op, .type = type, .span = span};
    expression.operands.reserve(sizeof...(operands));
    (addOperand(expression, std::move(operands)), ...);
    return expression;
}

}  // namespace inkey::syntax
