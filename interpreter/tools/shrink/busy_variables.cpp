// The ROM looks through the variables in the order in which they were made, so this makes the busiest ones first.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "interpreter/program/frequency.hpp"
#include "interpreter/program/paths.hpp"
#include "interpreter/runtime/state/costs.hpp"
#include "interpreter/syntax/keyword.hpp"
#include "interpreter/tools/shrink/layout.hpp"
#include "interpreter/tools/shrink/obstacles.hpp"

namespace inkey::shrink {
namespace {

using Names = std::vector<std::string>;

/// The last place at which there are surely no variables: after the only CLEAR, or else at the start.
std::optional<StepIndex> freshStartOf(const Facts& facts) {
    const Outline& outline = facts.outline;
    std::vector<StepIndex> clears;
    for (StepIndex step = 0; step < outline.end(); ++step)
        if (outline[step].command == Command::clear) clears.push_back(step);
    if (clears.size() == 1 && !outline[clears[0]].conditional) return clears[0] + 1;
    const StepIndex start = facts.flow.starts().back();
    if (!facts.saved.empty() || start == outline.end()) return std::nullopt;
    for (StepIndex step = 0; step < start; ++step)
        for (const Edge& edge : facts.flow.from(step))
            if (edge.to == start && edge.kind == Edge::Kind::onward) return std::nullopt;
    return start;
}

/// The variables and arrays, in about the order in which a run makes them.
Names orderOfMaking(const Facts& facts, StepIndex start) {
    Names order;
    program::depthFirst(facts.flow.size(), {start}, [&](StepIndex node, std::vector<StepIndex>& pending) {
        for (const Edge& edge : facts.flow.from(node))
            if (edge.kind != Edge::Kind::call && edge.to != node + 1) pending.push_back(edge.to);
        for (const Edge& edge : facts.flow.from(node))
            if (edge.kind == Edge::Kind::call || edge.to == node + 1) pending.push_back(edge.to);
        if (node >= facts.outline.end()) return;
        for (const Expression* target : targetsOf(facts.outline[node]))
            if (const std::string key = program::keyOf(program::variableOf(*target));
                std::ranges::count(order, key) == 0)
                order.push_back(key);
    });
    return order;
}

/// If it may be, then making it early would take a report away.
bool mayBeReadUnset(const Facts& facts, const program::Paths& paths, StepIndex start, const std::string& name) {
    const Outline& outline = facts.outline;
    const auto mayRead = [&](const Step& step) {
        return program::reads(step, name) || unseenTextIn(step) != nullptr;
    };
    const bool isReadElsewhere = std::ranges::any_of(
        outline.steps(), [&](const Step& step) { return isInert(step.command) && mayRead(step); });
    const std::vector<bool> reached =
        paths.freshFrom(start, [&](StepIndex step) { return program::sets(outline[step], name); });
    for (StepIndex index = 0; index < outline.end(); ++index) {
        const Step& step = outline[index];
        if (!reached[index] || isInert(step.command)) continue;
        if (mayRead(step) || (isReadElsewhere && (step.command == Command::read || program::uses(step, Op::call))))
            return true;
    }
    return false;
}

Names chooseFirst(const Facts& facts, StepIndex start) {
    constexpr std::size_t kMostTried = 24;
    constexpr double kBytesOfLet = 5;
    const std::vector<double> frequencies = program::frequenciesOf(facts);
    std::map<std::string, double> uses;
    Names candidates;
    for (StepIndex step = 0; step < facts.outline.end(); ++step)
        forEachExpression(facts.outline[step], [&](const Expression& part) {
            if (part.op == Op::variable && !uses.contains(part.text)) candidates.push_back(part.text);
            if (isVariable(part.op)) uses[program::keyOf(part)] += frequencies[step];
        });
    std::ranges::stable_sort(candidates, std::greater(), [&](const std::string& name) { return uses[name]; });
    candidates.resize(std::min(candidates.size(), kMostTried));

    const Names made = orderOfMaking(facts, start);
    const auto costOf = [&](const Names& first) {
        Names order = first;
        std::ranges::copy_if(made, std::back_inserter(order),
                             [&](const std::string& name) { return std::ranges::count(first, name) == 0; });
        double cost = static_cast<double>(first.size() + (first.empty() ? 0 : 1)) * kBytesOfLet * kWorthOfByte;
        for (std::size_t place = 0; place < order.size(); ++place)
            cost += uses[order[place]] * static_cast<double>(place * runtime::cost::kSkipVariable);
        return cost;
    };
    const program::Paths paths(facts);
    Names first;
    Names best;
    for (const std::string& name : candidates) {
        if (mayBeReadUnset(facts, paths, start, name)) continue;
        first.push_back(name);
        if (costOf(first) < costOf(best)) best = first;
    }
    return best;
}

}  // namespace

void putBusyVariablesFirst(Work& work) {
    const Outline& outline = work.facts.outline;
    const std::optional<StepIndex> start = freshStartOf(work.facts);
    const Names first = start ? chooseFirst(work.facts, *start) : Names();
    if (!start || first.empty()) return;
    Row making;
    for (const std::string& name : first)
        append(making.added,
               static_cast<char>(syntax::Keyword::let) + name + '=' + static_cast<char>(syntax::Keyword::pi),
               false);
    // They have a line of their own, which the jumps to the next one pass by.
    std::vector<Row> rows;
    for (StepIndex step = 0; step < outline.end(); ++step) {
        if (step == *start) rows.push_back(making);
        if (step == *start || step == outline.startOfLine(outline[step].line)) rows.emplace_back();
        rows.back().steps.push_back(step);
    }
    layOut(work, rows);
    if (work.facts.autostart && *start == work.facts.flow.starts().back() && work.facts.saved.empty())
        work.program.autostart = static_cast<int>(outline[*start].line) + 1;
    work.detail = fmt::format("{}", fmt::join(first, ", "));
}

}  // namespace inkey::shrink
