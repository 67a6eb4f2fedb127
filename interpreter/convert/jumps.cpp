#include "interpreter/convert/jumps.hpp"

#include <string>
#include <unordered_map>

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
class LineNames {
public:
    void learn(const syntax::Statement& statement) {
        forEachExpression(statement, [&](const Expression& part) {
            if (part.op == Op::variable) ++uses_[part.text].all;
        });
        if (setsToNumber(statement)) ++uses_[statement.operands[0].text].settings;
        for (const Expression& target : lineOperands(statement))
            if (target.op == Op::variable) ++uses_[target.text].jumps;
    }

    void exclude(const std::string& name) { ++uses_[name].all; }

    bool contains(const Expression& variable) const {
        if (variable.op != Op::variable) return false;
        const Uses& uses = uses_.at(variable.text);
        return uses.jumps > 0 && uses.settings > 0 && uses.jumps + uses.settings == uses.all;
    }

private:
    struct Uses {
        int all = 0;
        int settings = 0;
        int jumps = 0;
    };
    std::unordered_map<std::string, Uses> uses_;
};

void addJumps(const syntax::Statement& statement, const LineNames& names, std::vector<Jump>& jumps) {
    if (statement.command == Command::nonsense) jumps.push_back({Jump::Kind::unparsed, statement.span});
    if (setsToNumber(statement) && names.contains(statement.operands[0]))
        jumps.push_back(jumpTo(statement.operands[1]));
    for (const Expression& target : lineOperands(statement))
        if (!names.contains(target)) jumps.push_back(jumpTo(target));
}

}  // namespace

std::vector<std::vector<Jump>> findJumps(const program::Facts& facts) {
    LineNames names;
    for (const tape::SavedVariable& variable : facts.saved) names.exclude(variable.name);
    for (const program::Step& step : facts.outline.steps()) names.learn(step);
    std::vector<std::vector<Jump>> jumps(facts.outline.program().lines.size());
    for (const program::Step& step : facts.outline.steps()) addJumps(step, names, jumps[step.line]);
    return jumps;
}

}  // namespace inkey::convert
