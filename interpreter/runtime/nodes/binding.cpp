// Makes a Code: lays out its steps, and binds each statement to its nodes.
#include <algorithm>
#include <utility>

#include "interpreter/runtime/basic/code.hpp"
#include "interpreter/runtime/nodes/binder.hpp"
#include "interpreter/runtime/nodes/loops.hpp"
#include "interpreter/runtime/nodes/planner.hpp"
#include "interpreter/runtime/nodes/statements.hpp"
#include "interpreter/runtime/state/costs.hpp"
#include "interpreter/syntax/characters.hpp"

namespace inkey::runtime {
namespace {

using syntax::Command;

/// The ROM reads through text a byte at a time, but steps over a hidden number.
Ticks costOfScanning(std::string_view text) {
    Ticks total = 0;
    for (std::size_t at = 0; at < text.size();) {
        const bool isNumber = text[at] == syntax::control::kNumber;
        at += isNumber ? syntax::kHiddenNumberSize : 1;
        total += isNumber ? cost::kScanNumber : cost::kScanByte;
    }
    return total;
}

/// A space in a string is part of that literal's cost.
Ticks costOfSpaces(std::string_view text) {
    Ticks total = 0;
    bool quoted = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        quoted ^= text[at] == '"';
        if (quoted) continue;
        if (text[at] == ' ') total += cost::kSpace;
        if (text[at] == syntax::control::kNumber) at += syntax::kHiddenNumberSize - 1;
    }
    return total;
}

Ticks costOfPassing(const std::string& line, const syntax::Statement& statement) {
    return costOfScanning(statement.span.of(line)) + cost::kScanStatement;
}

}  // namespace

struct Code::StatementNodes {
    Ticks passingCost = 0;
    bool isCalculation = false;
    ActionPtr action;
    StaticCost staticCost;
    std::vector<std::pair<syntax::Span, Formula>> data;
};

// Jumps look ahead, so every line is laid out before any is bound.
Code::Code(const syntax::Program& program, syntax::Grammar rules, std::string directLine, Variables& variables,
           const Code* earlier)
    : outline_(program, std::move(rules), earlier ? &earlier->outline_ : nullptr),
      command_({program.dialect, {{Place::kDirectLine, std::move(directLine)}}}, grammar()) {
    if (earlier && !hasLayoutOf(*earlier)) earlier = nullptr;
    functions_ = earlier ? earlier->functions_ : std::make_shared<std::map<std::string, Function>>();
    if (!earlier) noteFunctions();
    const auto unboundNodes = [](const program::Outline& outline, std::size_t at) {
        auto line = std::make_shared<Line>();
        for (const syntax::Statement& statement : outline.stepsOf(at))
            line->push_back({costOfPassing(outline.program().lines[at].text, statement), isCalculation(statement)});
        return line;
    };
    steps_.reserve(direct() + command_.end() + 1);
    std::vector<std::pair<std::size_t, std::shared_ptr<Line>>> unbound;
    for (std::size_t at = 0; at < program.lines.size(); ++at) {
        const bool isKept = earlier && earlier->program().lines[at].text == program.lines[at].text;
        if (!isKept) unbound.emplace_back(at, unboundNodes(outline_, at));
        layOut(outline_, at, isKept ? earlier->lines_[at] : unbound.back().second);
    }
    addEnd();
    addEnd();
    const std::shared_ptr<Line> command = unboundNodes(command_, 0);
    layOut(command_, 0, command);
    addEnd();

    for (const auto& [at, line] : unbound) bind(*line, program.lines[at].text, startOfLine(at), variables);
    bind(*command, this->directLine(), direct(), variables);
    quickActions_.resize(steps_.size());
    quickJumps_.resize(steps_.size());
    for (std::size_t at = 0; at < program.lines.size(); ++at) gatherNodes(*lines_[at], startOfLine(at));
    gatherNodes(*command, direct());
    findShortCuts(variables);
}

// Nodes hold the steps that they jump to, and what it costs to get there. A call is bound to its function, so a
// change to a DEF FN reaches other lines. A Microsoft program cannot POKE itself, and its nodes depend on more.
bool Code::hasLayoutOf(const Code& earlier) const {
    if (!outline_.isSinclair() || !earlier.outline_.isSinclair() || end() != earlier.end()) return false;
    for (Index index = 0; index < end(); ++index) {
        const program::Step& now = outline_[index];
        const program::Step& before = earlier.outline_[index];
        if (now.line != before.line || outline_.lineNumberOf(index) != earlier[index].place.line) return false;
        if (&now == &before) continue;
        const Ticks costBefore = (*earlier.lines_[now.line])[index - startOfLine(now.line)].passingCost;
        if (now.command == Command::defFn || before.command == Command::defFn ||
            costOfPassing(program().lines[now.line].text, now) != costBefore)
            return false;
    }
    return true;
}

void Code::noteFunctions() {
    for (Index index = 0; index < end(); ++index) {
        const syntax::Statement& definition = outline_[index];
        if (definition.command != Command::defFn) continue;
        const auto [entry, isFirst] = functions_->try_emplace(definition.operands[0].text, Function{index});
        if (!isFirst && outline_.isSinclair()) continue;
        Function& function = isFirst ? entry->second : entry->second.others.emplace_back(Function{index});
        if (!isLeafBody(definition.operands[1])) entry->second.isLeaf = function.isLeaf = false;
        for (const syntax::Expression& parameter : definition.operands[0].operands)
            function.parameters.push_back(parameter.text);
    }
}

void Code::layOut(const program::Outline& outline, std::size_t line, std::shared_ptr<const Line> nodes) {
    const auto at = static_cast<std::uint32_t>(lines_.size());
    const Ticks lineStart = scanned_ += cost::kScanLine;
    int count = 0;
    for (const syntax::Statement& statement : outline.stepsOf(line)) {
        const StatementNodes& own = (*nodes)[count];
        const Ticks start = std::exchange(scanned_, scanned_ + own.passingCost);
        steps_.push_back({.staticCost = own.staticCost,
                          .place = {outline.program().lines[line].number, ++count},
                          .command = statement.command,
                          .span = statement.span,
                          .line = at,
                          .scanCost = start,
                          .returnCost = cost::kComeBack + at * cost::kSkipLine + scanned_ - lineStart});
    }
    lines_.push_back(std::move(nodes));
}

void Code::addEnd() {
    static const StaticCost kNoCost;
    steps_.push_back(
        {.staticCost = kNoCost, .line = static_cast<std::uint32_t>(program().lines.size()), .scanCost = scanned_});
}

void Code::bind(Line& line, const std::string& text, Index first, Variables& variables) {
    Index index = first;
    for (StatementNodes& nodes : line) {
        const syntax::Statement& statement = this->statement(index);
        Binder binder(*this, variables, index);
        if (index == first) binder.charge(cost::kLine);
        if (statement.command != Command::rem) binder.charge(costOfSpaces(statement.span.of(text)));
        nodes.action = bindStatement(binder, statement);
        nodes.staticCost = binder.staticCost();
        if (index < end()) bindDefinitions(nodes, index, variables);
        ++index;
    }
}

void Code::bindDefinitions(StatementNodes& nodes, Index index, Variables& variables) {
    const syntax::Statement& statement = outline_[index];
    if (statement.command == Command::data) {
        for (const syntax::Expression& value : statement.operands)
            nodes.data.emplace_back(value.span, Binder(*this, variables, index).formula(value));
    } else if (statement.command == Command::defFn) {
        Function& first = functions_->at(statement.operands[0].text);
        const auto other = std::ranges::find(first.others, index, &Function::step);
        Function& function = other == first.others.end() ? first : *other;
        if (function.step != index) return;
        function.body = Binder(*this, variables, index).within(&function).formula(statement.operands[1]);
    }
}

void Code::gatherNodes(const Line& line, Index first) {
    Index index = first;
    for (const StatementNodes& statement : line) {
        quickActions_[index] = steps_[index].action = statement.action.get();
        for (const auto& [span, value] : statement.data) data_.push_back({index, span, value});
        ++index;
    }
}

void Code::findShortCuts(Variables& variables) {
    std::optional<Index> body;
    for (Index index = 0; index < end(); ++index) {
        const program::Step& step = outline_[index];
        const Action*& action = quickActions_[index];
        if (const std::optional<Jump> jump =
                step.command == Command::goTo ? fixedJump(*this, step) : std::nullopt) {
            quickJumps_[index].jump = *jump;
            action = nullptr;
        }
        if (step.command == Command::next) {
            const Slot counter = variables.declare(step.operands[0].text);
            if (body)
                action = simpleLoops_.emplace_back(simpleLoop(counter, *body, index)).get();
            else
                quickJumps_[index] = {std::exchange(action, nullptr), counter};
        }
        if (!(*lines_[step.line])[index - startOfLine(step.line)].isCalculation)
            body = step.command == Command::forLoop ? std::optional(index + 1) : std::nullopt;
    }
}

}  // namespace inkey::runtime
