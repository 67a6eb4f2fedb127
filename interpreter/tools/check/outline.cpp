#include "interpreter/tools/check/outline.hpp"

#include <algorithm>

#include "interpreter/source/diagnostic.hpp"
#include "interpreter/syntax/parser.hpp"

namespace inkey::check {

using syntax::Command;

Outline::Outline(const tape::LoadedProgram& loaded)
    : program(loaded.program), autostart(loaded.autostart), model(loaded.model) {
    std::string_view variables = loaded.variables;
    saved = tape::decodeVariables(variables);
    const syntax::Grammar grammar = syntax::grammarOf(program);
    for (std::size_t line = 0; line < program.lines.size(); ++line) addLine(line, grammar);
    lineStarts_.push_back(end());
}

void Outline::addLine(std::size_t line, const syntax::Grammar& grammar) {
    lineStarts_.push_back(end());
    highestSoFar_.push_back(std::max(program.lines[line].number, line == 0 ? 0 : highestSoFar_.back()));
    syntax::ParsedLine parsed = syntax::parseLine(program.lines[line].text, grammar);
    for (syntax::SyntaxError& error : parsed.errors) {
        const auto offset = static_cast<std::uint32_t>(error.offset);
        syntaxErrors.push_back({line, {offset, offset}, std::move(error.message), source::kSyntaxCode});
    }
    bool conditional = false;
    for (syntax::Statement& statement : parsed.statements) {
        steps.push_back({std::move(statement), line, conditional});
        commands_.insert(steps.back().command);
        conditional |= steps.back().command == Command::ifThen;
    }
}

bool Outline::has(Command command) const { return commands_.contains(command); }

StepIndex Outline::landing(int lineNumber) const {
    return startOfLine(std::ranges::lower_bound(highestSoFar_, lineNumber) - highestSoFar_.begin());
}

std::vector<const syntax::Expression*> targetsOf(const syntax::Statement& statement) {
    std::vector<const syntax::Expression*> targets;
    switch (statement.command) {
    case Command::let:
    case Command::dim:
    case Command::forLoop:
    case Command::stackedFor: return {&statement.operands.front()};
    case Command::load:
        if (statement.tapeForm == syntax::TapeForm::array) targets.push_back(&statement.operands.back());
        return targets;
    case Command::read:
    case Command::readText:
    case Command::swap:
    case Command::dimList:
        for (const syntax::Expression& operand : statement.operands) targets.push_back(&operand);
        return targets;
    default:
        for (const syntax::Item& item : statement.items)
            if (item.kind == syntax::Item::Kind::input || item.kind == syntax::Item::Kind::inputLine)
                targets.push_back(&item.operands.front());
        return targets;
    }
}

}  // namespace inkey::check
