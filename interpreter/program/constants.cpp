#include "interpreter/program/constants.hpp"

#include "interpreter/number/arithmetic.hpp"
#include "interpreter/number/functions.hpp"
#include "interpreter/number/rounded.hpp"
#include "interpreter/program/uses.hpp"
#include "interpreter/syntax/characters.hpp"

namespace inkey::program {
namespace {

using number::Number;
using syntax::Expression;
using syntax::Op;

std::optional<Number> applied(Op op, Number x) {
    switch (op) {
    case Op::brackets: return x;
    case Op::negate: return number::negate(x);
    case Op::logicalNot: return Number::small(x.isZero());
    case Op::integer: return number::floor(x);
    case Op::abs: return number::abs(x);
    case Op::sgn: return number::sign(x);
    case Op::sqr: return number::sqr(x);
    case Op::sin: return number::sin(x);
    case Op::cos: return number::cos(x);
    case Op::tan: return number::tan(x);
    case Op::asn: return number::asn(x);
    case Op::acs: return number::acs(x);
    case Op::atn: return number::atn(x);
    case Op::ln: return number::ln(x);
    case Op::exp: return number::exp(x);
    default: return std::nullopt;
    }
}

std::optional<Number> applied(Op op, Number a, Number b) {
    switch (op) {
    case Op::add: return number::add(a, b);
    case Op::subtract: return number::subtract(a, b);
    case Op::multiply: return number::multiply(a, b);
    case Op::divide: return number::divide(a, b);
    case Op::power: return number::power(a, b);
    case Op::roundedDivide: return number::roundedQuotient(a, b);
    case Op::roundedPower: return number::roundedPower(a, b);
    default: return std::nullopt;
    }
}

template <typename Value>
std::optional<Value> known(const std::unordered_map<std::string, Value>& variables, const Expression& variable) {
    const auto entry = variables.find(variable.text);
    return entry == variables.end() || !variable.operands.empty() ? std::nullopt : std::optional(entry->second);
}

}  // namespace

Constants::Constants(const Outline& outline, std::span<const tape::SavedVariable> saved) {
    std::unordered_map<std::string, int> settings;
    for (const Step& step : outline.steps()) {
        for (const Expression* target : targetsOf(step)) ++settings[keyOf(variableOf(*target))];
        if (step.command != syntax::Command::defFn) continue;
        for (const Expression& parameter : step.operands[0].operands) ++settings[parameter.text];
    }
    for (const tape::SavedVariable& variable : saved) {
        if (variable.kind == tape::SavedVariable::Kind::numberArray) continue;
        if (++settings[variable.name] == 1 && variable.kind == tape::SavedVariable::Kind::number)
            numbers_[variable.name] = variable.numbers.front();
    }
    for (const Step& step : outline.steps()) {
        if (step.command != syntax::Command::let) continue;
        const Expression& target = step.operands[0];
        if (!target.operands.empty() || settings[target.text] != 1) continue;
        if (const std::optional<Number> value = numberOf(step.operands[1])) numbers_[target.text] = *value;
        if (const std::optional<std::string> text = textOf(step.operands[1])) texts_[target.text] = *text;
    }
}

std::optional<Number> Constants::numberOf(const Expression& expression) const try {
    switch (expression.op) {
    case Op::numberLiteral:
    case Op::lineNumber: return expression.value;
    case Op::pi: return number::pi();
    case Op::variable: return known(numbers_, expression);
    case Op::val:
    case Op::code:
    case Op::len: return numberOfText(expression);
    default: break;
    }
    const std::vector<Expression>& operands = expression.operands;
    const std::optional<Number> left = operands.empty() ? std::nullopt : numberOf(operands[0]);
    if (!left) return std::nullopt;
    if (operands.size() == 1) return applied(expression.op, *left);
    const std::optional<Number> right = numberOf(operands[1]);
    return right ? applied(expression.op, *left, *right) : std::nullopt;
} catch (const number::Error&) {
    return std::nullopt;
} catch (const syntax::SyntaxError&) {
    return std::nullopt;
}

std::optional<Number> Constants::numberOfText(const Expression& function) const {
    const std::optional<std::string> text = textOf(function.operands[0]);
    if (!text) return std::nullopt;
    if (function.op == Op::len) return Number::nearest(static_cast<double>(text->size()));
    if (function.op == Op::code) return Number::small(text->empty() ? 0 : syntax::byteOf(text->front()));
    // A variable's text may be a VAL of that very variable.
    const Expression inside = syntax::parseExpression(*text);
    return function.operands[0].op == Op::stringLiteral ? numberOf(inside) : Constants().numberOf(inside);
}

std::optional<std::string> Constants::textOf(const Expression& expression) const {
    if (expression.op == Op::stringLiteral) return expression.text;
    if (expression.op == Op::stringVariable) return known(texts_, expression);
    if (expression.op == Op::brackets) return textOf(expression.operands[0]);
    if (expression.op != Op::concatenate) return std::nullopt;
    const std::optional<std::string> left = textOf(expression.operands[0]);
    const std::optional<std::string> right = left ? textOf(expression.operands[1]) : std::nullopt;
    if (!right || left->size() + right->size() > Number::kLargestSmall) return std::nullopt;
    return *left + *right;
}

std::optional<double> Constants::valueOf(const Expression& expression) const {
    const std::optional<Number> value = numberOf(expression);
    return value ? std::optional(value->toDouble()) : std::nullopt;
}

std::optional<int> Constants::wholeValueOf(const Expression& expression) const {
    const std::optional<Number> value = numberOf(expression);
    const std::optional<int> whole = value ? number::toInteger(*value) : std::nullopt;
    return whole >= 0 ? whole : std::nullopt;
}

}  // namespace inkey::program
