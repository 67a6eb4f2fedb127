#include "interpreter/program/uses.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace inkey::program {
namespace {

using syntax::Command;
using syntax::Expression;

/// No variable has this key.
const std::string kData = "DATA";

/// For each variable and function, what any statement gives it.
std::unordered_map<std::string, std::vector<Operand>> givenValues(const Outline& outline) {
    static const Expression kReadItem{.op = syntax::Op::variable, .text = kData};
    std::unordered_map<std::string, std::vector<Operand>> given;
    for (StepIndex index = 0; index < outline.end(); ++index) {
        const Step& step = outline[index];
        const auto give = [&](const std::string& key, std::span<const Expression> values) {
            for (const Expression& value : values) given[key].push_back({index, &value});
        };
        if (step.command == Command::data) give(kData, step.operands);
        forEachExpression(step, [&](const Expression& call) {
            const auto definition = call.op == syntax::Op::call ? outline.definitionOf(call.text) : std::nullopt;
            if (!definition) return;
            const std::vector<Expression>& parameters = outline[*definition].operands[0].operands;
            for (std::size_t at = 0; at < std::min(parameters.size(), call.operands.size()); ++at)
                give(parameters[at].text, {&call.operands[at], 1});
        });
        if (step.command == Command::defFn) give(keyOf(step.operands[0]), {&step.operands[1], 1});
        for (const Expression* target : targetsOf(step)) {
            const std::string key = keyOf(variableOf(*target));
            if (step.command == Command::read || step.command == Command::readText)
                give(key, {&kReadItem, 1});
            else if (factsOf(step.command).sets == syntax::Sets::first)
                give(key, std::span(step.operands).subspan(1));
            else
                give(key, {target, 1});
        }
    }
    return given;
}

}  // namespace

std::string keyOf(const Expression& variable) {
    if (variable.op == syntax::Op::call) return "FN " + variable.text;
    return isElement(variable.op) ? variable.text + "()" : variable.text;
}

std::string keyOf(const tape::SavedVariable& variable) {
    return variable.kind == tape::SavedVariable::Kind::numberArray ? variable.name + "()" : variable.name;
}

std::vector<const Expression*> targetsOf(const syntax::Statement& statement) {
    std::vector<const Expression*> targets;
    for (std::size_t at = 0; at < statement.operands.size(); ++at)
        if (statement.setsOperand(at)) targets.push_back(&statement.operands[at]);
    for (const syntax::Item& item : statement.items)
        if (item.isTarget()) targets.push_back(&item.operands.front());
    return targets;
}

const Expression& variableOf(const Expression& target) {
    return isVariable(target.op) || target.operands.empty() ? target : variableOf(target.operands.front());
}

bool sets(const syntax::Statement& statement, std::string_view variable) {
    return std::ranges::any_of(targetsOf(statement),
                               [&](const Expression* target) { return keyOf(variableOf(*target)) == variable; });
}

bool reads(const syntax::Statement& statement, std::string_view variable) {
    const std::vector<const Expression*> targets = targetsOf(statement);
    const bool readsTargets = isNext(statement.command) || statement.command == Command::swap;
    return hasPart(statement, [&](const Expression& part) {
        return isVariable(part.op) && keyOf(part) == variable &&
               (readsTargets || std::ranges::find(targets, &part) == targets.end());
    });
}

bool isOfLoop(const syntax::Statement& statement, Command command, std::string_view variable) {
    return statement.command == command && statement.operands[0].text == variable;
}

bool isParameter(const syntax::Statement& statement, const Expression& part) {
    return statement.command == Command::defFn && isVariable(part.op) &&
           std::ranges::count(statement.operands[0].operands, keyOf(part), &Expression::text) > 0;
}

bool uses(const syntax::Statement& statement, syntax::Op op) {
    return hasPart(statement, [&](const Expression& part) { return part.op == op; });
}

bool uses(const Outline& outline, syntax::Op op) {
    return std::ranges::any_of(outline.steps(), [&](const Step& step) { return uses(step, op); });
}

std::span<const Expression> lineOperands(const syntax::Statement& statement) {
    const std::span<const Expression> operands = statement.operands;
    switch (factsOf(statement.command).lines) {
    case syntax::Lines::every: return operands;
    case syntax::Lines::afterFirst: return operands.subspan(1);
    case syntax::Lines::autostart:
        return operands.subspan(statement.tapeForm == syntax::TapeForm::program ? 1 : operands.size());
    case syntax::Lines::none: break;
    }
    return {};
}

std::span<const Expression> destinationsOf(const syntax::Statement& statement) {
    return factsOf(statement.command).flow == syntax::Flow::onward ? std::span<const Expression>()
                                                                   : lineOperands(statement);
}

std::vector<Operand> withOrigins(const Outline& outline, std::vector<Operand> operands) {
    std::unordered_map<std::string, std::vector<Operand>> given = givenValues(outline);
    for (std::size_t at = 0; at < operands.size(); ++at)
        forEachExpression(*operands[at].expression, [&](const Expression& part) {
            if (!isVariable(part.op) && part.op != syntax::Op::call) return;
            const std::vector<Operand> origins = std::exchange(given[keyOf(part)], {});
            operands.insert(operands.end(), origins.begin(), origins.end());
        });
    return operands;
}

}  // namespace inkey::program
