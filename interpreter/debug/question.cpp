#include "interpreter/debug/question.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "interpreter/debug/breakpoint.hpp"
#include "interpreter/debug/values.hpp"
#include "interpreter/runtime/code.hpp"
#include "interpreter/runtime/nodes/binder.hpp"
#include "interpreter/session/describe.hpp"
#include "interpreter/syntax/listing.hpp"
#include "interpreter/syntax/parser.hpp"
#include "interpreter/syntax/tokeniser.hpp"

namespace inkey::debug {
namespace {

using runtime::Machine;
using syntax::Expression;
using syntax::Op;

runtime::Value evaluateOnce(Machine machine, const Expression& expression) {
    try {
        return runtime::Probe(expression).evaluate(machine);
    } catch (const runtime::Report& report) {
        throw UserError(session::explain(report));
    }
}

int toWhole(const runtime::Value& value, int highest) {
    const auto* number = std::get_if<runtime::Number>(&value);
    const double whole = number ? std::floor(number->toDouble() + 0.5) : -1;
    if (whole < 0 || whole > highest)
        throw UserError(fmt::format("{} is not a number from 0 to {}", session::valueAsText(value), highest));
    return static_cast<int>(whole);
}

}  // namespace

Expression readExpression(const Machine& machine, std::string_view text) {
    if (text.find_first_not_of(' ') == std::string_view::npos) throw UserError("an expression is missing");
    const syntax::Program& program = machine.code->program();
    try {
        if (program.dialect != syntax::Dialect::sinclair) return syntax::parseExpression(text, program.dialect);
        return syntax::parseExpression(syntax::tokenise(text, syntax::vocabularyOf(program)));
    } catch (const syntax::SyntaxError& error) {
        throw UserError(error.message);
    }
}

bool isVariable(const Expression& expression) {
    return mustExist(expression) || expression.op == Op::variableOrBlank || expression.op == Op::zeroBasedElement;
}

bool mustExist(const Expression& expression) {
    return expression.op == Op::variable || expression.op == Op::element || expression.op == Op::stringVariable;
}

// "frames" could be a variable, and "s-posn" a subtraction.
std::optional<Field> systemVariableOf(const Machine& machine, std::string_view text) {
    return findVariable(machine, text.substr(0, text.find('-'))) ? std::nullopt : systemVariable(text);
}

std::optional<Field> fieldOf(const Machine& machine, std::string_view text) {
    if (const std::optional<Field> field = systemVariableOf(machine, text)) return field;
    const Expression expression = readExpression(machine, text);
    if (expression.op != Op::peek) return std::nullopt;
    const int address = toWhole(evaluateOnce(machine, expression.operands[0]), runtime::Memory::kSize - 1);
    return Field{.address = static_cast<runtime::Address>(address)};
}

runtime::Value valueOf(const Machine& machine, std::string_view text) {
    return evaluateOnce(machine, readExpression(machine, text));
}

int wholeValueOf(const Machine& machine, std::string_view text, int highest) {
    return toWhole(valueOf(machine, text), highest);
}

Question::Question(const Machine& machine, std::string_view text) : expression_(readExpression(machine, text)) {
    forget();
    forEachExpression(expression_, [&](const Expression& part) {
        if (!isVariable(part)) return;
        const std::string name = runtime::storedName(part);
        if (!machine.variables.find(name))
            throw UserError(
                fmt::format("the program has no {} {}", name.ends_with('(') ? "array" : "variable", part.text));
        if (mustExist(part)) names_.push_back(name);
    });
}

bool Question::variablesExist(const runtime::Variables& variables) {
    while (slots_.size() < names_.size()) {
        const std::optional<runtime::Slot> slot = variables.find(names_[slots_.size()]);
        if (!slot) return false;
        slots_.push_back(*slot);
    }
    return std::ranges::all_of(slots_, [&](runtime::Slot slot) { return variables[slot].exists(); });
}

std::optional<runtime::Value> Question::ask(Machine& machine) {
    if (!variablesExist(machine.variables)) return std::nullopt;
    return probe_->evaluate(machine);
}

void Question::forget() {
    slots_.clear();
    probe_ = std::make_shared<runtime::Probe>(expression_);
}

}  // namespace inkey::debug
