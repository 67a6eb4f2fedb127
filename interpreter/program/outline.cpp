#include "interpreter/program/outline.hpp"

#include <algorithm>
#include <utility>

namespace inkey::program {
namespace {

using syntax::Command;

template <typename Map>
std::optional<StepIndex> stepIn(const Map& steps, const typename Map::key_type& key) {
    const auto entry = steps.find(key);
    return entry == steps.end() ? std::nullopt : std::optional(entry->second);
}

}  // namespace

Outline::Outline(syntax::Program program, syntax::Grammar grammar, const Outline* earlier)
    : program_(std::move(program)), grammar_(std::move(grammar)) {
    const bool mayShare = earlier && earlier->isSinclair() && isSinclair();
    for (std::size_t line = 0; line < program_.lines.size(); ++line) {
        const bool isKept = mayShare && line < earlier->lines_.size() &&
                            earlier->program_.lines[line].text == program_.lines[line].text;
        addLine(isKept ? earlier->lines_[line] : parse(line));
    }
    findPartners();
}

std::shared_ptr<const Outline::Line> Outline::parse(std::size_t line) const {
    syntax::ParsedLine parsed = syntax::parseLine(program_.lines[line].text, grammar_);
    std::vector<Step> steps;
    bool conditional = false;
    for (syntax::Statement& statement : parsed.statements) {
        steps.push_back({std::move(statement), line, conditional});
        conditional |= steps.back().command == Command::ifThen;
    }
    return std::make_shared<const Line>(Line{std::move(steps), std::move(parsed.errors)});
}

void Outline::addLine(std::shared_ptr<const Line> line) {
    for (const Step& step : line->steps) {
        commands_.set(static_cast<std::size_t>(step.command));
        // The ROM's search for a NEXT stops at its variable, whatever follows.
        const syntax::Statement& start = step.beforeJunk.empty() ? step : step.beforeJunk[0];
        if (isNext(start.command) && !start.operands.empty()) nexts_[start.operands[0].text].push_back(end());
        if (step.command == Command::defFn) definitions_.try_emplace(step.operands[0].text, end());
        steps_.emplace_back(step);
    }
    const syntax::Line& stored = program_.lines[lines_.size()];
    lineStarts_.push_back(end());
    lineOffsets_.push_back(lineOffsets_.back() + storedSize(stored));
    highestSoFar_.push_back(std::max(stored.number, lines_.empty() ? 0 : highestSoFar_.back()));
    errorCount_ += line->errors.size();
    lines_.push_back(std::move(line));
}

void Outline::findPartners() {
    const Outline& steps = *this;
    std::vector<StepIndex> ifs, fors, whiles;
    // Whatever was opened since, and never closed, is dropped with it.
    const auto close = [&](std::vector<StepIndex>& open, StepIndex closer, auto matches) {
        const auto found = std::find_if(open.rbegin(), open.rend(), matches);
        if (found == open.rend()) return;
        partners_[*found] = closer;
        open.erase(found.base() - 1, open.end());
    };
    const auto innermost = [](StepIndex) { return true; };
    for (StepIndex index = 0; index < end(); ++index) {
        const Step& step = steps[index];
        if (index == startOfLine(step.line)) ifs.clear();
        if (step.command == Command::ifThen) ifs.push_back(index);
        if (step.command == Command::orElse) close(ifs, index, innermost);
        if (isFor(step.command)) fors.push_back(index);
        if (isNext(step.command))
            close(fors, index, [&](StepIndex head) {
                return step.operands.empty() || steps[head].operands[0].text == step.operands[0].text;
            });
        if (step.command == Command::whileLoop) whiles.push_back(index);
        if (step.command != Command::wend || whiles.empty()) continue;
        // Each turn begins a step earlier if the condition waits for keys.
        const StepIndex head = whiles.back();
        partners_[index] = head > 0 && steps[head - 1].command == Command::awaitKeys ? head - 1 : head;
        close(whiles, index, innermost);
    }
}

std::size_t Outline::lineAtOffset(std::size_t offset) const {
    return std::ranges::upper_bound(lineOffsets_, offset) - lineOffsets_.begin() - 1;
}

std::size_t Outline::lineFrom(int lineNumber) const {
    return std::ranges::lower_bound(highestSoFar_, lineNumber) - highestSoFar_.begin();
}

bool Outline::hasLine(int lineNumber) const { return std::ranges::binary_search(highestSoFar_, lineNumber); }

std::optional<StepIndex> Outline::partnerOf(StepIndex step) const { return stepIn(partners_, step); }

StepIndex Outline::whenFalse(StepIndex step) const {
    const std::optional<StepIndex> orElse = partnerOf(step);
    return orElse ? *orElse + 1 : startOfLine((*this)[step].line + 1);
}

std::optional<StepIndex> Outline::firstNextOf(StepIndex head) const {
    const auto nexts = nexts_.find((*this)[head].operands[0].text);
    if (nexts == nexts_.end()) return std::nullopt;
    const auto found = std::ranges::upper_bound(nexts->second, head);
    return found == nexts->second.end() ? std::nullopt : std::optional(*found);
}

std::optional<StepIndex> Outline::definitionOf(const std::string& function) const {
    return stepIn(definitions_, function);
}

}  // namespace inkey::program
