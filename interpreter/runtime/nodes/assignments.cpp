// LET and DIM.
#include <fmt/format.h>

#include "interpreter/runtime/integers.hpp"
#include "interpreter/runtime/microsoft/arrays.hpp"
#include "interpreter/runtime/nodes/elements.hpp"
#include "interpreter/runtime/nodes/slices.hpp"
#include "interpreter/runtime/nodes/statements.hpp"
#include "interpreter/runtime/nodes/targets.hpp"

namespace inkey::runtime {
namespace {

using syntax::Expression;
using syntax::Statement;

ActionPtr bindLetVariable(Binder& binder, const Expression& target, const Expression& value) {
    const auto assigning = [variable = Handle(binder.slot(target))](auto evaluate) {
        return action([variable, evaluate = std::move(evaluate)](Machine& machine) {
            assignNumber(machine, variable, evaluate(machine));
        });
    };
    return withArithmetic(binder, value, assigning, [&] { return withOperand(binder, value, assigning); });
}

ActionPtr bindLetElement(Binder& binder, const Expression& target, const Expression& value) {
    return withElement(binder, target, [&](auto element) {
        return withOperand(binder, value, [&](auto evaluate) {
            return branchingAction(
                [element = std::move(element), evaluate = std::move(evaluate)](Machine& machine) {
                    Number& stored = element(machine);
                    const Number result = evaluate(machine);
                    // Read before the store, whose address comes late, so that the next statement need not wait for
                    // it.
                    const Index next = machine.current + 1;
                    stored = result;
                    return next;
                });
        });
    });
}

bool isWholeString(const Expression& expression, const std::string& name) {
    return expression.op == syntax::Op::stringVariable && expression.operands.empty() && expression.text == name;
}

/// LET a$=a$+... takes a Spectrum the time of copying a$, but need not take inkey that.
ActionPtr bindAppend(Binder& binder, const Expression& target, const Expression& sum) {
    binder.charge(cost::kConcatenate);
    binder.slot(sum.operands[0]);
    return action([slot = binder.slot(target), ending = bindString(binder, sum.operands[1])](Machine& machine) {
        Variable& variable = machine.variables[slot];
        requireWholeString(variable);
        machine.clock.searchVariables(2 * variable.searchCost);
        std::string scratch;
        const std::string_view more = ending->evaluate(machine, scratch);
        chargeConcatenation(machine, variable.text.size() + more.size());
        if (variable.isArray()) return store(machine, {slot, false, 0, variable.text.size()}, variable.text);
        remakeString(machine, slot, variable.text.size() + more.size());
        if (more.size() == 1)
            variable.text.push_back(more[0]);
        else
            variable.text += more;
    });
}

ActionPtr bindLetString(Binder& binder, const Expression& target, const Expression& value) {
    if (value.op == syntax::Op::concatenate && isWholeString(target, target.text) &&
        isWholeString(value.operands[0], target.text))
        return bindAppend(binder, target, value);
    return action([target = bindTarget(binder, target), text = bindString(binder, value)](Machine& machine) {
        const Location location = target->locate(machine);
        std::string scratch;
        store(machine, location, text->evaluate(machine, scratch));
    });
}

int dimensionSize(Machine& machine, Number value) {
    const int size = toWord(machine, value, "an array's size");
    if (size == 0) fail(ReportCode::subscriptWrong, "an array's size must be at least 1");
    return size;
}

}  // namespace

ActionPtr bindLet(Binder& binder, const Statement& statement) {
    binder.charge(cost::kLet + cost::kExpression);
    const Expression& target = statement.operands[0];
    if (target.op == syntax::Op::variable) return bindLetVariable(binder, target, statement.operands[1]);
    if (target.op == syntax::Op::element) return bindLetElement(binder, target, statement.operands[1]);
    if (target.op == syntax::Op::zeroBasedElement && target.type == syntax::Type::number)
        return microsoft::bindLetElement(binder, target, statement.operands[1]);
    return bindLetString(binder, target, statement.operands[1]);
}

ActionPtr bindDim(Binder& binder, const Statement& statement) {
    const Expression& array = statement.operands[0];
    binder.charge(cost::kDim + array.operands.size() * cost::kDimSize);
    std::vector<NumberPtr> sizeNodes;
    for (const Expression& size : array.operands) sizeNodes.push_back(bindNumber(binder, size));
    return action([slot = binder.slot(array), sizeNodes = std::move(sizeNodes)](Machine& machine) {
        // The old array is gone before the sizes are worked out, so they cannot refer to it.
        forget(machine, slot);
        std::vector<int> sizes;
        for (const NumberPtr& size : sizeNodes) sizes.push_back(dimensionSize(machine, size->evaluate(machine)));
        dimension(machine, slot, std::move(sizes));
    });
}

}  // namespace inkey::runtime
