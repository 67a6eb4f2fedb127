#include "interpreter/convert/jumps.hpp"

#include <set>
#include <string>

namespace inkey::convert {
namespace {

using program::lineOperands;
using syntax::Command;
using syntax::Expression;
using syntax::Op;

Jump jumpTo(const Expression& target) {
    const std::optional<int> line = program::Constants().wholeValueOf(target);
    if (!line) return {Jump::Kind::computed, target.span};
    // VAL "100" saves three bytes, so it keeps its form.
    const Expression& digits = target.op == Op::val ? target.operands[0] : target;
    if (digits.op != Op::stringLiteral) return {Jump::Kind::written, target.span, *line};
    return {Jump::Kind::written, {digits.span.begin + 1, digits.span.end - 1}, *line};
}

bool setsToNumber(const syntax::Statement& statement) {
    return statement.command == Command::let && statement.operands[0].op == Op::variable &&
           jumpTo(statement.operands[1]).kind == Jump::Kind::written;
}

/// The variables that are only ever given a written number, and only ever jumped to.
std::set<std::string> lineNamesIn(const program::Facts& facts) {
    std::multiset<std::string> uses, settings, jumps;
    for (const tape::SavedVariable& variable : facts.saved) uses.insert(variable.name);
    for (const program::Step& step : facts.outline.steps()) {
        forEachExpression(step, [&](const Expression& part) {
            if (part.op == Op::variable) uses.insert(part.text);
        });
        if (setsToNumber(step)) settings.insert(step.operands[0].text);
        for (const Expression& target : lineOperands(step))
            if (target.op == Op::variable) jumps.insert(target.text);
    }
    std::set<std::string> names(jumps.begin(), jumps.end());
    std::erase_if(names, [&](const std::string& name) {
        return !settings.contains(name) || settings.count(name) + jumps.count(name) < uses.count(name);
    });
    return names;
}

}  // namespace

std::vector<std::vector<Jump>> findJumps(const program::Facts& facts) {
    const std::set<std::string> names = lineNamesIn(facts);
    const auto isLineName = [&](const Expression& part) {
        return part.op == Op::variable && names.contains(part.text);
    };
    std::vector<std::vector<Jump>> jumps(facts.outline.program().lines.size());
    for (const program::Step& step : facts.outline.steps()) {
        std::vector<Jump>& found = jumps[step.line];
        if (step.command == Command::nonsense) found.push_back({Jump::Kind::unparsed, step.span});
        if (setsToNumber(step) && isLineName(step.operands[0])) found.push_back(jumpTo(step.operands[1]));
        for (const Expression& target : lineOperands(step))
            if (!isLineName(target)) found.push_back(jumpTo(target));
    }
    return jumps;
}

}  // namespace inkey::convert
