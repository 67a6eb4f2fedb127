// Subroutines that take over the variable of a loop that calls them.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <unordered_set>

#include "interpreter/tools/check/rules.hpp"

namespace inkey::check {
namespace {

using syntax::Command;
using syntax::Expression;

/// A walk gives up after this many statements, so that the time stays in proportion to the program.
constexpr std::size_t kLongestWalk = 2000;

bool sets(const OutlinedStatement& step, std::string_view name) {
    return std::ranges::any_of(targetsOf(step), [&](const Expression* target) {
        return target->op == syntax::Op::variable && target->text == name;
    });
}

bool reads(const OutlinedStatement& step, std::string_view name) {
    int mentions = 0;
    forEachExpression(step, [&](const Expression& part) {
        mentions +=
            (part.op == syntax::Op::variable || part.op == syntax::Op::variableOrBlank) && part.text == name;
    });
    return mentions > (sets(step, name) ? 1 : 0);
}

/// Short programs write FOR n=1 TO k$="h", or FOR n=x TO 0, for an IF that can end inside its line.
bool standsForIf(const OutlinedStatement& head, const Constants& constants) {
    using syntax::Op;
    const auto isTest = [](const Expression& bound) {
        return bound.op >= Op::equal && bound.op <= Op::greaterOrEqual;
    };
    if (head.operands.size() > 3) return false;
    return isTest(head.operands[2]) ||
           (constants.valueOf(head.operands[2]) == 0 && !constants.valueOf(head.operands[1]));
}

class LoopCheck {
public:
    explicit LoopCheck(const Facts& facts) : facts_(facts) {}

    void inspectLoop(StepIndex head, Findings& findings) {
        const std::string& name = steps_[head].operands[0].text;
        const StepIndex next = nextOf(head);
        for (StepIndex call = head + 1; call < next; ++call) {
            if (!isCall(steps_[call])) continue;
            for (const Edge& edge : facts_.flow.from(call)) {
                if (edge.kind != Edge::Kind::call) continue;
                const std::optional<StepIndex> reuse = reuseOf(name, edge.to);
                if (!reuse || *reuse == head || !leadsTo(next, call, name)) continue;
                findings.push_back(
                    {steps_[call].line, steps_[call].span,
                     fmt::format("this subroutine reuses {0} at line {1}, while the loop FOR {0} of "
                                 "line {2} still needs it",
                                 name, facts_.outline.lineNumberOf(*reuse), facts_.outline.lineNumberOf(head))});
            }
        }
    }

private:
    /// The NEXT that closes a loop in the text, or the loop's own head if there is none.
    StepIndex nextOf(StepIndex head) const {
        const std::string& name = steps_[head].operands[0].text;
        int inner = 0;
        for (StepIndex index = head + 1; index < std::min(head + kLongestWalk, steps_.size()); ++index) {
            const OutlinedStatement& step = steps_[index];
            if (isFor(step) && step.operands[0].text == name) break;
            if (isNext(step) && (step.operands.empty() ? inner <= 0 : step.operands[0].text == name)) return index;
            inner += static_cast<int>(isFor(step)) - static_cast<int>(isNext(step));
        }
        return head;
    }

    /// The first step from `start` that is `wanted`, by way of steps that are `passable`. It takes no computed
    /// jump.
    template <typename Wanted, typename Passable>
    std::optional<StepIndex> walk(StepIndex start, Wanted wanted, Passable passable) const {
        std::vector<StepIndex> queue = {start};
        std::unordered_set<StepIndex> seen = {start};
        for (std::size_t at = 0; at < std::min(queue.size(), kLongestWalk); ++at) {
            const StepIndex index = queue[at];
            if (index >= steps_.size()) continue;
            if (wanted(index)) return index;
            for (const Edge& edge : facts_.flow.from(index))
                if (passable(index, edge) && seen.insert(edge.to).second) queue.push_back(edge.to);
        }
        return std::nullopt;
    }

    /// A loop that is left, or whose variable is put right, after the call comes to no harm.
    bool leadsTo(StepIndex next, StepIndex call, std::string_view name) const {
        const auto staysInLoop = [&](StepIndex from, const Edge& edge) {
            return edge.kind != Edge::Kind::call && edge.to > from && edge.to <= next && !sets(steps_[from], name);
        };
        return walk(
                   call, [&](StepIndex index) { return index == next; }, staysInLoop)
            .has_value();
    }

    std::optional<StepIndex> reuseOf(const std::string& name, StepIndex subroutine) {
        const auto [known, isNew] = reuses_.try_emplace({name, subroutine});
        if (isNew) known->second = findReuse(name, subroutine);
        return known->second;
    }

    /// Another FOR always spoils the loop. An assignment may be meant to steer it, unless the subroutine sets the
    /// variable without a look at its value, and then works with it.
    std::optional<StepIndex> findReuse(std::string_view name, StepIndex subroutine) const {
        if (!returns_[subroutine]) return std::nullopt;
        const auto comesBack = [&](StepIndex, const Edge& edge) { return returns_[edge.to]; };
        const auto isOtherLoop = [&](StepIndex index) { return isFor(steps_[index]) && sets(steps_[index], name); };
        if (const std::optional<StepIndex> loop = walk(subroutine, isOtherLoop, comesBack)) return loop;

        const auto looks = [&](StepIndex index) { return reads(steps_[index], name); };
        const auto overwrites = [&](StepIndex index) {
            return !steps_[index].conditional && sets(steps_[index], name) && !looks(index);
        };
        const std::optional<StepIndex> assignment =
            walk(subroutine, overwrites,
                 [&](StepIndex from, const Edge& edge) { return comesBack(from, edge) && !looks(from); });
        return assignment && walk(*assignment, looks, comesBack) ? assignment : std::nullopt;
    }

    const Facts& facts_;
    const std::vector<OutlinedStatement>& steps_ = facts_.outline.steps;
    const std::vector<bool> returns_ = leadsToReturn(facts_);
    std::map<std::pair<std::string_view, StepIndex>, std::optional<StepIndex>> reuses_;
};

}  // namespace

void findReusedLoopVariables(const Facts& facts, Findings& findings) {
    LoopCheck check(facts);
    for (StepIndex index = 0; index < facts.outline.end(); ++index)
        if (const OutlinedStatement& step = facts.outline.steps[index];
            isFor(step) && !standsForIf(step, facts.constants))
            check.inspectLoop(index, findings);
}

}  // namespace inkey::check
