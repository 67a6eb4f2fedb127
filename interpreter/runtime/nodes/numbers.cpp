// Numeric expressions: operators and variables here, and the rest by kind in the files beside this one.
#include "interpreter/runtime/nodes/calls.hpp"
#include "interpreter/runtime/nodes/elements.hpp"
#include "interpreter/runtime/nodes/functions.hpp"
#include "interpreter/runtime/nodes/operands.hpp"

namespace inkey::runtime {
namespace {

using syntax::Expression;
using syntax::Op;

constexpr auto kToNode = [](auto evaluate) { return numberNode(std::move(evaluate)); };

NumberPtr bindVariable(Binder& binder, const Expression& variable) {
    const std::optional<std::size_t> parameter = binder.parameter(variable);
    if (!parameter) return numberNode(Scalar{binder.slot(variable)});
    binder.charge(cost::kParameter);
    return numberNode([at = *parameter](Machine& machine) { return std::get<Number>(argumentAt(machine, at)); });
}

NumberPtr bindTerm(Binder& binder, const Expression& expression) {
    switch (expression.op) {
    case Op::numberLiteral: return numberNode(bindConstant(binder, expression));
    case Op::variable: return bindVariable(binder, expression);
    case Op::element:
        return withElement(binder, expression,
                           []<typename Kind>(Kind kind) { return numberNode(Element<Kind>{std::move(kind)}); });
    case Op::held:
        return numberNode(
            [at = expression.value.bits()](Machine& machine) { return std::get<Number>(restack(machine, at)); });
    case Op::call: return bindNumberCall(binder, expression);
    case Op::unreadable: return bindUnreadable(binder, expression);
    case Op::val: return bindVal(binder, expression);
    case Op::equal:
    case Op::notEqual:
    case Op::less:
    case Op::greater:
    case Op::lessOrEqual:
    case Op::greaterOrEqual: return bindStringComparison(binder, expression);
    default: return bindNumberFunction(binder, expression);
    }
}

}  // namespace

const Expression& unbracketed(Binder& binder, const Expression& expression) {
    const Expression* inner = &expression;
    for (; inner->op == Op::brackets; inner = &inner->operands.front()) binder.charge(cost::kBrackets);
    return *inner;
}

Constant bindConstant(Binder& binder, const Expression& literal) {
    binder.charge(cost::kNumberLiteral + (literal.span.end - literal.span.begin) * cost::kDigit);
    return {literal.value};
}

NumberPtr bindNumber(Binder& binder, const Expression& expression) {
    const Expression& bare = unbracketed(binder, expression);
    const auto comparing = [](auto test, bool wanted) {
        return numberNode([test = std::move(test), wanted](Machine& machine) {
            return evaluateInto(machine, test,
                                [&wanted](Machine&, bool is) { return Number::small(is == wanted); });
        });
    };
    return withArithmetic(binder, bare, kToNode, [&] {
        return withComparison(binder, bare, comparing, [&] {
            return withLogic(binder, bare, kToNode, [&] { return bindTerm(binder, bare); });
        });
    });
}

}  // namespace inkey::runtime
