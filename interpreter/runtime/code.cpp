#include "interpreter/runtime/code.hpp"

#include <algorithm>

#include "interpreter/runtime/costs.hpp"
#include "interpreter/runtime/nodes/binder.hpp"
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

}  // namespace

// Jumps look ahead, so every line is laid out before any is bound. Parsing twice keeps only one line's tree in
// memory.
Code::Code(syntax::Program program, std::string directLine, Variables& variables)
    : program_(std::move(program)), directLine_(std::move(directLine)) {
    lineOffsets_.push_back(0);
    for (const syntax::Line& line : program_.lines) {
        lineStarts_.push_back(static_cast<Index>(steps_.size()));
        layOut(line.text, line.number, variables);
        lineOffsets_.push_back(lineOffsets_.back() + storedSize(line));
        highestNumberSoFar_.push_back(
            std::max(line.number, highestNumberSoFar_.empty() ? 0 : highestNumberSoFar_.back()));
    }
    lineStarts_.push_back(static_cast<Index>(steps_.size()));
    addEnd();
    addEnd();
    layOut(directLine_, Place::kDirectLine, variables);
    addEnd();

    for (std::size_t line = 0; line < program_.lines.size(); ++line)
        bind(program_.lines[line].text, lineStarts_[line], variables);
    bind(directLine_, direct(), variables);
    for (const BoundStatement& step : steps_) actions_.push_back(step.action.get());
}

void Code::addEnd() {
    steps_.push_back({.line = static_cast<std::uint32_t>(program_.lines.size()), .scanCost = scanned_});
}

void Code::layOut(const std::string& text, int number, Variables& variables) {
    const auto line = static_cast<std::uint32_t>(lineStarts_.size() - 1);
    const Ticks lineStart = scanned_ += cost::kScanLine;
    int count = 0;
    partners_.startLine(number);
    for (const syntax::Statement& statement : syntax::parseLine(text, program_.dialect).statements) {
        note(statement, variables);
        const Ticks start = scanned_;
        scanned_ += costOfScanning(textOf(text, statement.span)) + cost::kScanStatement;
        steps_.push_back({.place = {number, ++count},
                          .command = statement.command,
                          .span = statement.span,
                          .line = line,
                          .scanCost = start,
                          .returnCost = cost::kComeBack + line * cost::kSkipLine + scanned_ - lineStart});
    }
}

void Code::note(const syntax::Statement& statement, Variables& variables) {
    const auto index = static_cast<Index>(steps_.size());
    partners_.note(statement, index);
    const bool isNext = statement.command == Command::next || statement.command == Command::stackedNext;
    if (isNext && !statement.operands.empty())
        nexts_[variables.declare(statement.operands[0].text)].push_back(index);

    const bool inProgram = lineStarts_.size() <= program_.lines.size();
    if (statement.command != Command::defFn || !inProgram) return;
    const auto [entry, isFirst] = functions_.try_emplace(statement.operands[0].text, Function{index});
    if (!isFirst) return;
    entry->second.isLeaf = isLeafBody(statement.operands[1]);
    for (const syntax::Expression& parameter : statement.operands[0].operands)
        entry->second.parameters.push_back(parameter.text);
}

void Code::bind(const std::string& text, Index first, Variables& variables) {
    Index index = first;
    for (const syntax::Statement& statement : syntax::parseLine(text, program_.dialect).statements) {
        Binder binder(*this, variables, index);
        if (index == first) binder.charge(cost::kLine);
        if (statement.command != Command::rem) binder.charge(costOfSpaces(textOf(text, statement.span)));
        steps_[index].action = bindStatement(binder, statement);
        steps_[index].staticCost = binder.staticCost();
        if (index < end()) bindDefinitions(statement, index, variables);
        ++index;
    }
}

void Code::bindDefinitions(const syntax::Statement& statement, Index index, Variables& variables) {
    if (statement.command == Command::data) {
        for (const syntax::Expression& value : statement.operands)
            data_.push_back({index, value.span, Binder(*this, variables, index).formula(value)});
    } else if (statement.command == Command::defFn) {
        Function& function = functions_.at(statement.operands[0].text);
        if (function.step != index) return;
        function.body = Binder(*this, variables, index).within(&function).formula(statement.operands[1]);
    }
}

const Function* Code::function(const std::string& name) const {
    const auto entry = functions_.find(name);
    return entry == functions_.end() ? nullptr : &entry->second;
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
