#include "interpreter/program/paths.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <utility>
#include "interpreter/program/uses.hpp"

namespace inkey::program {

using syntax::Command;

constexpr std::size_t kMostWaysBack = 5000;

std::optional<double> turnsOf(const Step& head, const Constants& constants) {
    const std::optional<double> first = constants.valueOf(head.operands[1]);
    const std::optional<double> limit = constants.valueOf(head.operands[2]);
    const std::optional<double> stride = head.operands.size() > 3 ? constants.valueOf(head.operands[3]) : 1;
    if (!first || !limit || !stride || *stride == 0) return std::nullopt;
    return std::max(0.0, std::floor((*limit - *first) / *stride) + 1);
}

Paths::Paths(const Facts& facts)
    : facts_(facts), alwaysTurns_(facts.flow.size()), heads_(facts.flow.size()), callers_(facts.flow.size()) {
    for (StepIndex index = 0; index < facts.outline.end(); ++index)
        if (const Step& step = facts.outline[index]; step.command == Command::forLoop)
            alwaysTurns_[index] = turnsOf(step, facts.constants) > 0;
    // Each way back that is found may open others. In a tangle that would take too long, so all are taken as open.
    const auto isTangle = [&] {
        std::size_t ways = 0;
        for (StepIndex step = 0; step < heads_.size(); ++step) ways += heads_[step].size() + callers_[step].size();
        return ways > kMostWaysBack;
    };
    do findCallers();
    while (findHeads(isTangle()));
}

std::vector<bool> Paths::from(const std::vector<StepIndex>& starts, const Stops& stops) const {
    return walk(starts, false, stops);
}

std::vector<bool> Paths::freshFrom(StepIndex start, const Stops& stops) const { return walk({start}, true, stops); }

// A subroutine that the walk has called returns only to the walk's own calls. And on a fresh walk, a NEXT that is
// in no subroutine goes back to where the walk has been.
std::vector<bool> Paths::walk(const std::vector<StepIndex>& starts, bool isFresh, const Stops& stops) const {
    const ControlFlow& flow = facts_.flow;
    std::array<std::vector<bool>, 2> reached = {std::vector<bool>(flow.size()), std::vector<bool>(flow.size())};
    std::vector<bool> isAnswered(flow.size());
    std::vector<std::pair<StepIndex, bool>> pending;
    const auto comeTo = [&](StepIndex node, bool isCalled) {
        if (!reached[isCalled][node]) pending.emplace_back(node, isCalled);
        reached[isCalled][node] = true;
    };
    for (const StepIndex start : starts) comeTo(start, false);
    while (!pending.empty()) {
        const auto [node, isCalled] = pending.back();
        pending.pop_back();
        const bool isStep = node < facts_.outline.end();
        if (isStep && stops(node)) continue;
        const bool awaitsReturn = isStep && isCall(facts_.outline[node].command) && !isAnswered[node];
        for (const Edge& edge : flow.from(node))
            if (edge.kind == Edge::Kind::onward ? !awaitsReturn : !alwaysTurns_[node])
                comeTo(edge.to, isCalled || edge.kind == Edge::Kind::call);
        if (isFresh && !isCalled) continue;
        for (const StepIndex head : heads_[node]) comeTo(head + 1, isCalled);
        for (const StepIndex call : callers_[node]) {
            if (isCalled) isAnswered[call] = true;
            if (!isCalled || reached[false][call]) comeTo(call + 1, false);
            if (isCalled && reached[true][call]) comeTo(call + 1, true);
        }
    }
    for (StepIndex node = 0; node < flow.size(); ++node) reached[0][node] = reached[0][node] || reached[1][node];
    return reached[0];
}

bool Paths::findHeads(bool takesAll) {
    const Outline& outline = facts_.outline;
    std::vector<std::vector<StepIndex>> heads(heads_.size());
    for (StepIndex head = 0; head < outline.end(); ++head) {
        if (outline[head].command != Command::forLoop) continue;
        const std::string& name = outline[head].operands[0].text;
        const std::vector<bool> reached =
            takesAll ? std::vector(outline.end(), true)
                     : from({head + 1, outline.firstNextOf(head).value_or(head) + 1},
                            [&](StepIndex step) { return isOfLoop(outline[step], Command::forLoop, name); });
        for (StepIndex step = 0; step < outline.end(); ++step)
            if (reached[step] && isOfLoop(outline[step], Command::next, name)) heads[step].push_back(head);
    }
    std::swap(heads, heads_);
    return heads != heads_;
}

void Paths::findCallers() {
    const ControlFlow& flow = facts_.flow;
    std::map<StepIndex, std::vector<StepIndex>> callsOf;
    for (const Edge& call : flow.calls()) callsOf[call.to].push_back(call.from);
    std::ranges::fill(callers_, std::vector<StepIndex>());
    for (const auto& routine : callsOf) {
        const std::vector<StepIndex>& calls = routine.second;
        depthFirst(flow.size(), {routine.first}, [&](StepIndex node, std::vector<StepIndex>& pending) {
            for (const Edge& edge : flow.from(node))
                if (edge.staysInRoutine()) pending.push_back(edge.to);
            for (const StepIndex head : heads_[node]) pending.push_back(head + 1);
            if (node < facts_.outline.end() && facts_.outline[node].command == Command::returnFromSub)
                callers_[node].insert(callers_[node].end(), calls.begin(), calls.end());
        });
    }
}

}  // namespace inkey::program
