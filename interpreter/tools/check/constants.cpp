#include "interpreter/tools/check/constants.hpp"

#include <cmath>
#include <numbers>

#include "interpreter/syntax/characters.hpp"
#include "interpreter/syntax/parser.hpp"

namespace inkey::check {
namespace {

using syntax::Expression;
using syntax::Op;

std::optional<double> applied(Op op, double value) {
    switch (op) {
    case Op::brackets: return value;
    case Op::negate: return -value;
    case Op::logicalNot: return value == 0;
    case Op::integer: return std::floor(value);
    case Op::sgn: return (value > 0) - (value < 0);
    default: return std::nullopt;
    }
}

std::optional<double> applied(Op op, double left, double right) {
    switch (op) {
    case Op::add: return left + right;
    case Op::subtract: return left - right;
    case Op::multiply: return left * right;
    case Op::roundedDivide:
    case Op::divide: return right == 0 ? std::nullopt : std::optional(left / right);
    default: return std::nullopt;
    }
}

std::unordered_map<std::string, int> countAssignments(const Outline& outline) {
    std::unordered_map<std::string, int> counts;
    for (const OutlinedStatement& step : outline.steps)
        for (const Expression* target : targetsOf(step))
            if (target->op == Op::variable) ++counts[target->text];
    return counts;
}

}  // namespace

Constants::Constants(const Outline& outline) {
    std::unordered_map<std::string, int> assignments = countAssignments(outline);
    for (const tape::SavedVariable& variable : outline.saved)
        if (variable.kind == tape::SavedVariable::Kind::number && !assignments.contains(variable.name))
            variables_[variable.name] = variable.numbers.front().toDouble();
    for (const OutlinedStatement& step : outline.steps) {
        if (step.command != syntax::Command::let) continue;
        const Expression& target = step.operands[0];
        if (target.op != Op::variable || assignments[target.text] != 1) continue;
        if (const std::optional<double> value = valueOf(step.operands[1])) variables_[target.text] = *value;
    }
}

std::optional<double> Constants::valueOf(const Expression& expression) const {
    switch (expression.op) {
    case Op::numberLiteral:
    case Op::lineNumber: return expression.value.toDouble();
    case Op::pi: return std::numbers::pi;
    case Op::val:
    case Op::code: return valueOfText(expression);
    case Op::variable: {
        const auto known = variables_.find(expression.text);
        return known == variables_.end() ? std::nullopt : std::optional(known->second);
    }
    default: return valueOfOperation(expression);
    }
}

std::optional<int> Constants::wholeValueOf(const Expression& expression) const {
    const double value = std::floor(valueOf(expression).value_or(-1) + 0.5);
    if (value >= 0 && value <= number::Number::kLargestSmall) return static_cast<int>(value);
    return std::nullopt;
}

std::optional<double> Constants::valueOfText(const Expression& function) const {
    const Expression& argument = function.operands[0];
    if (argument.op != Op::stringLiteral) return std::nullopt;
    if (function.op == Op::code) return argument.text.empty() ? 0 : syntax::byteOf(argument.text[0]);
    try {
        return valueOf(syntax::parseExpression(argument.text));
    } catch (const syntax::SyntaxError&) {
        return std::nullopt;
    }
}

std::optional<double> Constants::valueOfOperation(const Expression& operation) const {
    const std::vector<Expression>& operands = operation.operands;
    if (operation.type != syntax::Type::number || operands.empty()) return std::nullopt;
    const std::optional<double> left = valueOf(operands[0]);
    if (!left) return std::nullopt;
    if (operands.size() == 1) return applied(operation.op, *left);
    const std::optional<double> right = valueOf(operands[1]);
    return right ? applied(operation.op, *left, *right) : std::nullopt;
}

}  // namespace inkey::check
