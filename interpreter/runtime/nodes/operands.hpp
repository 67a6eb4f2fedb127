// Nodes specialised on their operands. A leaf is read in line by the node that uses it, and an operator is worked
// out in line by the statement that uses it, which spares most of the virtual calls.
#pragma once

#include <array>
#include <type_traits>
#include <utility>

#include "interpreter/runtime/basic/operators.hpp"
#include "interpreter/runtime/nodes/elements.hpp"
#include "interpreter/runtime/nodes/leaves.hpp"
#include "interpreter/runtime/nodes/stacking.hpp"

namespace inkey::runtime {

struct Subtree {
    NumberPtr node;

    static Number guess(Machine& /*machine*/) { return kUnset; }
    Number operator()(Machine& machine) const { return node->evaluate(machine); }
};

/// Gives `use(machine, value)` for the operand's value.
template <typename Operand, typename Use>
[[gnu::always_inline]] inline auto evaluateInto(Machine& machine, const Operand& operand, Use use) {
    if constexpr (requires { operand.into(machine, use); })
        return operand.into(machine, use);
    else
        return use(machine, operand(machine));
}

template <typename Operator, typename Left, typename Right>
struct Binary {
    Left left;
    Right right;

    [[gnu::always_inline]] auto operator()(Machine& machine) const {
        return into(machine, [](Machine& /*machine*/, auto value) { return value; });
    }

    /// The checks are in a call that does not come back here, so a node of two leaves needs no stack frame.
    template <typename Use>
    [[gnu::always_inline]] auto into(Machine& machine, Use use) const {
        if constexpr (requires { &Operator::quickly; }) {
            constexpr bool kRightCalls = std::is_same_v<Right, Subtree>;
            const Number first = std::is_same_v<Left, Subtree> || kRightCalls ? left(machine) : left.guess(machine);
            const Number second = kRightCalls ? right(machine) : right.guess(machine);
            decltype(Operator::apply(machine, first, second)) result{};
            if (Operator::quickly(machine, first, second, result)) return use(machine, result);
            return withChecks(machine, first, second, use);
        } else {
            const Number first = left(machine);
            return use(machine, Operator::apply(machine, first, right(machine)));
        }
    }

    template <typename Use>
    [[gnu::noinline, gnu::cold]] auto withChecks(Machine& machine, Number first, Number second, Use use) const {
        if (first == kUnset) first = left(machine);
        return use(machine, Operator::apply(machine, first, second == kUnset ? right(machine) : second));
    }
};

/// A Binary whose right operand may leave strays.
template <typename Operator>
struct StackedBinary {
    std::array<NumberPtr, 2> operands;

    StackedBinary(Binder& binder, const syntax::Expression& expression) : operands(bindPair(binder, expression)) {}

    auto operator()(Machine& machine) const {
        const auto [first, second] = evaluateStacked(machine, operands);
        return Operator::apply(machine, first, second);
    }
};

/// Calls `use` with a Scalar, the Element of a list, or a Subtree.
template <typename Use>
auto withVarying(Binder& binder, const syntax::Expression& expression, Use use) {
    const syntax::Expression& bare = unbracketed(binder, expression);
    if (isScalar(binder, bare)) return use(Scalar{binder.slot(bare)});
    if (isQuickElement(binder, bare, 1)) return use(Element<ListElement>{bindListElement(binder, bare)});
    return use(Subtree{bindNumber(binder, bare)});
}

/// The same, or with a Constant or the Element of a table.
template <typename Use>
auto withOperand(Binder& binder, const syntax::Expression& expression, Use use) {
    if (expression.op == syntax::Op::numberLiteral) return use(bindConstant(binder, expression));
    if (isQuickElement(binder, expression, 2))
        return use(Element<TableElement>{bindTableElement(binder, expression)});
    return withVarying(binder, expression, use);
}

/// Calls `use` with a Binary. Those two are read in line only on the right, which makes fewer kinds to compile.
template <typename Operator, typename Use>
auto withBinary(Binder& binder, const syntax::Expression& expression, Use use) {
    binder.charge(Operator::kCost);
    if (mayLeaveStrays(expression.operands[1])) return use(StackedBinary<Operator>(binder, expression));
    const bool commutes = expression.op == syntax::Op::add || expression.op == syntax::Op::multiply;
    const std::size_t first = commutes && expression.operands[0].op == syntax::Op::numberLiteral ? 1 : 0;
    return withVarying(binder, expression.operands[first], [&]<typename Left>(Left left) {
        return withOperand(binder, expression.operands[1 - first], [&]<typename Right>(Right right) {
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

/// The same for the comparisons of numbers. `use` takes a Binary that gives a bool, and the answer that is true.
template <typename Use, typename Otherwise>
auto withComparison(Binder& binder, const syntax::Expression& expression, Use use, Otherwise otherwise) {
    using enum syntax::Op;
    const syntax::Op op = expression.op;
    if (op < equal || op > greaterOrEqual || expression.operands[0].type != syntax::Type::number)
        return otherwise();
    const auto wanting = [&](auto test) {
        return use(std::move(test), op == equal || op == less || op == greater);
    };
    if (op == equal || op == notEqual) return withBinary<operators::Equal>(binder, expression, wanting);
    if (op == less || op == greaterOrEqual) return withBinary<operators::Less>(binder, expression, wanting);
    return withBinary<operators::Greater>(binder, expression, wanting);
}

/// The same for AND and OR, with a Binary that gives a number.
template <typename Use, typename Otherwise>
auto withLogic(Binder& binder, const syntax::Expression& expression, Use use, Otherwise otherwise) {
    const auto joining = [&]<typename Operator>(Operator) {
        binder.charge(Operator::kCost);
        if (mayLeaveStrays(expression.operands[1])) return use(StackedBinary<Operator>(binder, expression));
        return use(Binary<Operator, Subtree, Subtree>{{bindNumber(binder, expression.operands[0])},
                                                      {bindNumber(binder, expression.operands[1])}});
    };
    if (expression.op == syntax::Op::logicalAnd) return joining(operators::And{});
    return expression.op == syntax::Op::logicalOr ? joining(operators::Or{}) : otherwise();
}

}  // namespace inkey::runtime
