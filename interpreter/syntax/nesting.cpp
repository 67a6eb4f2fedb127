#include "interpreter/syntax/nesting.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "interpreter/syntax/syntax_error.hpp"

namespace inkey::syntax {

NestingGuard::NestingGuard(int& level, std::size_t offset) : level_(level) {
    if (level > kMaxNesting)
        throw SyntaxError{offset,
                          fmt::format("this is nested more than {} deep: work it out in steps", kMaxNesting)};
    ++level_;
}

void addOperand(Expression& parent, Expression operand) {
    if (operand.depth > kMaxChain)
        throw SyntaxError{operand.span.end,
                          fmt::format("this chain has more than {} operators: work it out in steps", kMaxChain)};
    parent.depth = std::max(parent.depth, operand.depth + 1);
    parent.operands.push_back(std::move(operand));
}

}  // namespace inkey::syntax
