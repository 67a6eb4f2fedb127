#include "interpreter/convert/jumps.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <unordered_map>

#include "interpreter/syntax/parser.hpp"
#include "interpreter/syntax/wording.hpp"
#include "interpreter/tape/saved_variable.hpp"

namespace inkey::convert {
namespace {

using syntax::Command;
using syntax::Expression;
using syntax::Op;

Jump jumpTo(const Expression& target) {
    // VAL "100" is a well-known way to save three bytes.
    if (target.op == Op::val && target.operands[0].op == Op::stringLiteral) {
        const Expression& digits = target.operands[0];
        if (const auto number = syntax::wholeNumber<std::uint16_t>(digits.text))
            return {Jump::Kind::written, {digits.span.begin + 1, digits.span.end - 1}, *number};
    }
    const double value = target.value.toDouble();
    const bool isLiteral = target.op == Op::numberLiteral || target.op == Op::lineNumber;
    if (!isLiteral || value < 0 || value > number::Number::kLargestSmall)
        return {Jump::Kind::computed, target.span};
    return {Jump::Kind::written, target.span, static_cast<int>(std::lround(value))};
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

std::span<const Expression> lineOperands(const syntax::Statement& statement) {
    const std::span<const Expression> operands = statement.operands;
    switch (statement.command) {
    case Command::goTo:
    case Command::goSub:
    case Command::run:
    case Command::restore:
    case Command::list:
    case Command::llist: return operands;
    case Command::onGoTo:
    case Command::onGoSub: return operands.subspan(1);
    case Command::save:
        return operands.subspan(statement.tapeForm == syntax::TapeForm::program ? 1 : operands.size());
    default: return {};
    }
}

std::vector<std::vector<Jump>> findJumps(const tape::LoadedProgram& loaded) {
    LineNames names;
    std::string_view variables = loaded.variables;
    for (const tape::SavedVariable& variable : tape::decodeVariables(variables)) names.exclude(variable.name);
    const syntax::Grammar grammar = syntax::grammarOf(loaded.program);
    std::vector<std::vector<syntax::Statement>> lines;
    for (const syntax::Line& line : loaded.program.lines)
        for (const syntax::Statement& statement :
             lines.emplace_back(syntax::parseLine(line.text, grammar).statements))
            names.learn(statement);

    std::vector<std::vector<Jump>> jumps(lines.size());
    for (std::size_t line = 0; line < lines.size(); ++line)
        for (const syntax::Statement& statement : lines[line]) addJumps(statement, names, jumps[line]);
    return jumps;
}

}  // namespace inkey::convert
