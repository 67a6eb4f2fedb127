// Nodes specialised on their operands. A constant or a variable is read in line by the node that uses it, and an
// operator is worked out in line by the statement that uses it, which spares most of the virtual calls.
#pragma once

#include <utility>

#include "interpreter/runtime/nodes/binder.hpp"
#include "interpreter/runtime/nodes/operators.hpp"
#include "interpreter/runtime/storage.hpp"

namespace inkey::runtime {

struct Constant {
    Number value;
    Number operator()(Machine& /*machine*/) const { return value; }
};

struct Scalar {
    Handle handle;
    [[gnu::always_inline]] Number operator()(Machine& machine) const {
        const Variable& variable = machine.variables.at(handle);
        if (variable.value == kUnset) [[unlikely]]
            failNotFound(variable);
        return variable.value;
    }
};

struct Subtree {
    NumberPtr node;
    Number operator()(Machine& machine) const { return node->evaluate(machine); }
};

template <typename Operator, typename Left, typename Right>
struct Binary {
    Left left;
    Right right;
    [[gnu::always_inline]] Number operator()(Machine& machine) const {
        const Number first = left(machine);
        return Operator::apply(machine, first, right(machine));
    }
};

/// Strips any brackets, charging for them.
const syntax::Expression& unbracketed(Binder& binder, const syntax::Expression& expression);
Constant bindConstant(Binder& binder, const syntax::Expression& literal);

/// Calls `use` with a Scalar or a Subtree.
template <typename Use>
auto withScalarOrSubtree(Binder& binder, const syntax::Expression& expression, Use use) {
    const syntax::Expression& bare = unbracketed(binder, expression);
    if (bare.op == syntax::Op::variable && !binder.parameter(bare)) return use(Scalar{binder.slot(bare)});
    return use(Subtree{bindNumber(binder, bare)});
}

/// Calls `use` with a Constant, a Scalar or a Subtree.
template <typename Use>
auto withOperand(Binder& binder, const syntax::Expression& expression, Use use) {
    if (expression.op == syntax::Op::numberLiteral) return use(bindConstant(binder, expression));
    return withScalarOrSubtree(binder, expression, use);
}

/// Calls `use` with a Binary.
template <typename Operator, typename Use>
auto withBinary(Binder& binder, const syntax::Expression& expression, Use use) {
    binder.charge(Operator::kCost);
    return withOperand(binder, expression.operands[0], [&]<typename Left>(Left left) {
        return withOperand(binder, expression.operands[1], [&]<typename Right>(Right right) {
            return use(Binary<Operator, Left, Right>{std::move(left), std::move(right)});
        });
    });
}

/// Calls `use` with a Binary for + - * and /, and otherwise calls `otherwise`.
template <typename Use, typename Otherwise>
auto withArithmetic(Binder& binder, const syntax::Expression& expression, Use use, Otherwise otherwise) {
    switch (expression.op) {
    case syntax::Op::add: return withBinary<operators::Add>(binder, expression, use);
    case syntax::Op::subtract: return withBinary<operators::Subtract>(binder, expression, use);
    case syntax::Op::multiply: return withBinary<operators::Multiply>(binder, expression, use);
    case syntax::Op::divide: return withBinary<operators::Divide>(binder, expression, use);
    default: return otherwise();
    }
}

/// The same for the comparisons of numbers, and for AND and OR.
template <typename Use, typename Otherwise>
auto withCondition(Binder& binder, const syntax::Expression& expression, Use use, Otherwise otherwise) {
    using operators::Comparison;
    if (expression.operands.size() != 2 || expression.operands[0].type != syntax::Type::number) return otherwise();
    switch (expression.op) {
    case syntax::Op::equal: return withBinary<Comparison<operators::equal, true>>(binder, expression, use);
    case syntax::Op::notEqual: return withBinary<Comparison<operators::equal, false>>(binder, expression, use);
    case syntax::Op::less: return withBinary<Comparison<operators::less, true>>(binder, expression, use);
    case syntax::Op::greater: return withBinary<Comparison<operators::greater, true>>(binder, expression, use);
    case syntax::Op::lessOrEqual: return withBinary<Comparison<operators::greater, false>>(binder, expression, use);
    case syntax::Op::greaterOrEqual: return withBinary<Comparison<operators::less, false>>(binder, expression, use);
    case syntax::Op::logicalAnd: return withBinary<operators::And>(binder, expression, use);
    case syntax::Op::logicalOr: return withBinary<operators::Or>(binder, expression, use);
    default: return otherwise();
    }
}

}  // namespace inkey::runtime
