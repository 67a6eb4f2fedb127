#include "interpreter/runtime/nodes/binder.hpp"

#include <algorithm>

#include "interpreter/runtime/basic/storage.hpp"
#include "interpreter/runtime/nodes/planner.hpp"
#include "interpreter/runtime/state/costs.hpp"

namespace inkey::runtime {

std::string storedName(const syntax::Expression& variable) {
    const bool isArray = variable.op == syntax::Op::element || variable.op == syntax::Op::zeroBasedElement;
    return isArray ? variable.text + '(' : variable.text;
}

Binder& Binder::within(const Function* function) {
    function_ = function;
    return *this;
}

Binder& Binder::knownNamesOnly() {
    mayDeclare_ = false;
    return *this;
}

NumberPtr Binder::number(const syntax::Expression& expression) {
    charge(cost::kExpression);
    return bindNumber(*this, expression);
}

StringPtr Binder::string(const syntax::Expression& expression) {
    charge(cost::kExpression);
    return bindString(*this, expression);
}

Formula Binder::operand(const syntax::Expression& expression) {
    if (expression.type == syntax::Type::number) return {.number = number(expression)};
    return {.string = string(expression)};
}

Formula Binder::formula(syntax::Expression expression) {
    Planner planner(*this);
    if (needsPlan(code_, expression)) {
        planner.addValue(expression);
        planner.holdAll();
    }
    Formula bound = operand(expression);
    bound.plan = planner.finish();
    bound.staticCost = staticCost_;
    return bound;
}

Slot Binder::slot(const syntax::Expression& variable) {
    const std::string name = storedName(variable);
    if (!mayDeclare_ && !variables_.find(name)) failNotFound({.name = name});
    const Slot slot = variables_.declare(name);
    charge(cost::kVariable);
    if (variable.op == syntax::Op::variable) charge((name.size() - 1) * cost::kNameLetter);
    // A string moves whenever it is assigned to, so its node charges for the search each time.
    if (variable.type == syntax::Type::number) staticCost_.searched.push_back(slot);
    return slot;
}

std::optional<std::size_t> Binder::parameter(const syntax::Expression& variable) const {
    if (!function_) return std::nullopt;
    const auto& names = function_->parameters;
    const auto found = std::ranges::find(names, storedName(variable));
    return found == names.end() ? std::nullopt : std::optional<std::size_t>(found - names.begin());
}

}  // namespace inkey::runtime
