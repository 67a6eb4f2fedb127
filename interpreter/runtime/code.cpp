#include "interpreter/runtime/code.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "interpreter/runtime/costs.hpp"
#include "interpreter/runtime/nodes/binder.hpp"
#include "interpreter/runtime/nodes/loops.hpp"
#include "interpreter/runtime/nodes/planner.hpp"
#include "interpreter/runtime/nodes/statements.hpp"
#include "interpreter/syntax/characters.hpp"
#include "interpreter/syntax/parser.hpp"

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

std::string_view textOf(const std::string& line, syntax::Span span) {
    return std::string_view(line).substr(span.begin, span.end - span.begin);
}

Ticks costOfPassing(const std::string& line, const syntax::Statement& statement) {
    return costOfScanning(textOf(line, statement.span)) + cost::kScanStatement;
}

}  // namespace

/// A statement's nodes, and all that laying it out needs to know of its text.
struct Code::StatementNodes {
    Command command = Command::empty;
    syntax::Span span;
    Ticks passingCost = 0;
    bool isCalculation = false;
    std::optional<Slot> loopVariable;  ///< Of a NEXT.
    ActionPtr action;
    StaticCost staticCost;
    std::vector<std::pair<syntax::Span, Formula>> data;
};

// Jumps look ahead, so every line is laid out before any is bound. Parsing twice keeps only one line's tree in
// memory.
Code::Code(syntax::Program program, std::string directLine, Variables& variables, const Code* earlier)
    : program_(std::move(program)), directLine_(std::move(directLine)) {
    if (earlier && !earlier->hasLayoutOf(program_)) earlier = nullptr;
    functions_ = earlier ? earlier->functions_ : std::make_shared<std::map<std::string, Function>>();
    steps_.reserve(earlier ? earlier->steps_.size() : 0);
    std::vector<std::pair<std::size_t, std::shared_ptr<Line>>> unbound;
    lineOffsets_.push_back(0);
    for (const syntax::Line& line : program_.lines) {
        const std::size_t at = lines_.size();
        const bool isKept = earlier && earlier->program_.lines[at].text == line.text;
        if (!isKept) unbound.emplace_back(at, outline(line.text, line.number, variables));
        lineStarts_.push_back(static_cast<Index>(steps_.size()));
        layOut(isKept ? earlier->lines_[at] : unbound.back().second, line.number);
        lineOffsets_.push_back(lineOffsets_.back() + storedSize(line));
        highestNumberSoFar_.push_back(std::max(line.number, at == 0 ? 0 : highestNumberSoFar_.back()));
    }
    lineStarts_.push_back(static_cast<Index>(steps_.size()));
    addEnd();
    addEnd();
    const std::shared_ptr<Line> command = outline(directLine_, Place::kDirectLine, variables);
    layOut(command, Place::kDirectLine);
    addEnd();

    for (const auto& [at, line] : unbound) bind(*line, program_.lines[at].text, lineStarts_[at], variables);
    bind(*command, directLine_, direct(), variables);
    actions_.resize(steps_.size());
    for (std::size_t at = 0; at < program_.lines.size(); ++at) gatherNodes(*lines_[at], lineStarts_[at]);
    gatherNodes(*command, direct());
    findSimpleLoops();
}

// Nodes hold the steps that they jump to, and what it costs to get there. A Microsoft program cannot POKE itself,
// and its nodes depend on more than that.
bool Code::hasLayoutOf(const syntax::Program& program) const {
    const bool areSinclair = program.dialect == syntax::Dialect::sinclair && program_.dialect == program.dialect;
    if (!areSinclair || program.lines.size() != program_.lines.size()) return false;
    for (std::size_t at = 0; at < program.lines.size(); ++at) {
        const syntax::Line& line = program.lines[at];
        if (line.number != program_.lines[at].number) return false;
        if (line.text != program_.lines[at].text && !fitsInPlaceOf(line.text, *lines_[at])) return false;
    }
    return true;
}

// A call is bound to its function, so a change to a DEF FN reaches other lines.
bool Code::fitsInPlaceOf(const std::string& text, const Line& line) const {
    return std::ranges::equal(syntax::parseLine(text, grammar_).statements, line,
                              [&](const syntax::Statement& statement, const StatementNodes& old) {
                                  return statement.command != Command::defFn && old.command != Command::defFn &&
                                         costOfPassing(text, statement) == old.passingCost;
                              });
}

std::shared_ptr<Code::Line> Code::outline(const std::string& text, int number, Variables& variables) {
    auto line = std::make_shared<Line>();
    const bool inProgram = lines_.size() < program_.lines.size();
    partners_.startLine(number);
    for (const syntax::Statement& statement : syntax::parseLine(text, grammar_).statements) {
        const auto step = static_cast<Index>(steps_.size() + line->size());
        line->push_back(
            {statement.command, statement.span, costOfPassing(text, statement), isCalculation(statement)});
        partners_.note(statement, step);
        const bool isNext = statement.command == Command::next || statement.command == Command::stackedNext;
        if (isNext && !statement.operands.empty())
            line->back().loopVariable = variables.declare(statement.operands[0].text);
        if (statement.command == Command::defFn && inProgram) noteFunction(statement, step);
    }
    return line;
}

void Code::noteFunction(const syntax::Statement& definition, Index step) {
    const auto [entry, isFirst] = functions_->try_emplace(definition.operands[0].text, Function{step});
    if (!isFirst) return;
    entry->second.isLeaf = isLeafBody(definition.operands[1]);
    for (const syntax::Expression& parameter : definition.operands[0].operands)
        entry->second.parameters.push_back(parameter.text);
}

void Code::layOut(std::shared_ptr<const Line> line, int number) {
    const auto at = static_cast<std::uint32_t>(lines_.size());
    const Ticks lineStart = scanned_ += cost::kScanLine;
    int count = 0;
    for (const StatementNodes& statement : *line) {
        if (statement.loopVariable) nexts_[*statement.loopVariable].push_back(static_cast<Index>(steps_.size()));
        const Ticks start = std::exchange(scanned_, scanned_ + statement.passingCost);
        steps_.push_back({.staticCost = statement.staticCost,
                          .place = {number, ++count},
                          .command = statement.command,
                          .span = statement.span,
                          .line = at,
                          .scanCost = start,
                          .returnCost = cost::kComeBack + at * cost::kSkipLine + scanned_ - lineStart});
    }
    lines_.push_back(std::move(line));
}

void Code::addEnd() {
    static const StaticCost kNoCost;
    steps_.push_back(
        {.staticCost = kNoCost, .line = static_cast<std::uint32_t>(program_.lines.size()), .scanCost = scanned_});
}

void Code::bind(Line& line, const std::string& text, Index first, Variables& variables) {
    Index index = first;
    for (const syntax::Statement& statement : syntax::parseLine(text, grammar_).statements) {
        StatementNodes& nodes = line[index - first];
        Binder binder(*this, variables, index);
        if (index == first) binder.charge(cost::kLine);
        if (statement.command != Command::rem) binder.charge(costOfSpaces(textOf(text, statement.span)));
        nodes.action = bindStatement(binder, statement);
        nodes.staticCost = binder.staticCost();
        if (index < end()) bindDefinitions(nodes, statement, index, variables);
        ++index;
    }
}

void Code::bindDefinitions(StatementNodes& nodes, const syntax::Statement& statement, Index index,
                           Variables& variables) {
    if (statement.command == Command::data) {
        for (const syntax::Expression& value : statement.operands)
            nodes.data.emplace_back(value.span, Binder(*this, variables, index).formula(value));
    } else if (statement.command == Command::defFn) {
        Function& function = functions_->at(statement.operands[0].text);
        if (function.step != index) return;
        function.body = Binder(*this, variables, index).within(&function).formula(statement.operands[1]);
    }
}

void Code::gatherNodes(const Line& line, Index first) {
    Index index = first;
    for (const StatementNodes& statement : line) {
        actions_[index] = steps_[index].action = statement.action.get();
        for (const auto& [span, value] : statement.data) data_.push_back({index, span, value});
        ++index;
    }
}

void Code::findSimpleLoops() {
    Index step = 0;
    std::optional<Index> body;
    for (const auto& line : std::span(lines_).first(program_.lines.size())) {
        for (const StatementNodes& statement : *line) {
            if (body && statement.command == Command::next)
                actions_[step] = simpleLoops_.emplace_back(simpleLoop(*statement.loopVariable, *body, step)).get();
            ++step;
            if (!statement.isCalculation)
                body = statement.command == Command::forLoop ? std::optional(step) : std::nullopt;
        }
    }
}

const Function* Code::function(const std::string& name) const {
    const auto entry = functions_->find(name);
    return entry == functions_->end() ? nullptr : &entry->second;
}

Index Code::startOfNextLine(Index step) const {
    return step < end() ? lineStarts_[steps_[step].line + 1] : static_cast<Index>(steps_.size() - 1);
}

std::size_t Code::lineAtOffset(std::size_t offset) const {
    return std::upper_bound(lineOffsets_.begin(), lineOffsets_.end(), offset) - lineOffsets_.begin() - 1;
}

Jump Code::jumpTo(int lineNumber) const {
    const std::size_t line = std::lower_bound(highestNumberSoFar_.begin(), highestNumberSoFar_.end(), lineNumber) -
                             highestNumberSoFar_.begin();
    return {lineStarts_[line], line * cost::kSkipLine};
}

Index Code::find(Place place) const {
    const Index first = place.isDirect() ? direct() : jumpTo(place.line).to;
    if (place.statement <= 0) return first;
    const Index wanted = first + place.statement - 1;
    return steps_[first].place.line == place.line && wanted <= startOfNextLine(first) ? wanted : lost();
}

Index Code::afterStatement(Place place) const {
    const Index index = find(place);
    return steps_[index].action && steps_[index].place == place ? index + 1 : lost();
}

std::optional<Index> Code::nextOf(Slot variable, Index after) const {
    const auto entry = nexts_.find(variable);
    if (entry == nexts_.end()) return std::nullopt;
    const auto found = std::upper_bound(entry->second.begin(), entry->second.end(), after);
    if (found == entry->second.end() || (after < end() && *found > end())) return std::nullopt;
    return *found;
}

}  // namespace inkey::runtime
