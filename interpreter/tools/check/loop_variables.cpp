// Subroutines that take over the variable of a loop that calls them.

#include <algorithm>
#include <map>
#include <unordered_set>

#include "interpreter/tools/check/rules.hpp"

namespace inkey::check {
namespace {

/// A walk gives up after this many statements, so that the time stays in proportion to the program.
constexpr std::size_t kLongestWalk = 2000;

/// Short programs write FOR n=1 TO k$="h", or FOR n=x TO 0, for an IF that can end inside its line.
bool standsForIf(const Step& head, const Constants& constants) {
    if (head.operands.size() > 3) return false;
    return isComparison(head.operands[2].op) ||
           (constants.valueOf(head.operands[2]) == 0 && !constants.valueOf(head.operands[1]));
}

class LoopCheck {
public:
    explicit LoopCheck(const Facts& facts) : facts_(facts) {}

    void inspectLoop(StepIndex head, Findings& findings) {
        const std::string& name = steps_[head].operands[0].text;
        const StepIndex next = steps_.partnerOf(head).value_or(head);
        for (StepIndex call = head + 1; call < std::min(next, head + kLongestWalk); ++call) {
            for (const Edge& edge : facts_.flow.from(call)) {
                if (edge.kind != Edge::Kind::call) continue;
                const std::optional<StepIndex> reuse = reuseOf(name, edge.to);
                if (!reuse || *reuse == head || !leadsTo(next, call, name)) continue;
                findings.add(steps_[call], steps_[call].span,
                             "this subroutine reuses {0} at line {1}, while the loop FOR {0} of "
                             "line {2} still needs it",
                             name, findings.lineOf(steps_[*reuse]), findings.lineOf(steps_[head]));
            }
        }
    }

private:
    /// The first step from `start` that is `wanted`, by way of steps that are `passable`. It takes no computed
    /// jump.
    template <typename Wanted, typename Passable>
    std::optional<StepIndex> walk(StepIndex start, Wanted wanted, Passable passable) const {
        std::vector<StepIndex> queue = {start};
        std::unordered_set<StepIndex> seen = {start};
        for (std::size_t at = 0; at < std::min(queue.size(), kLongestWalk); ++at) {
            const StepIndex index = queue[at];
            if (index >= steps_.end()) continue;
            if (wanted(index)) return index;
            for (const Edge& edge : facts_.flow.from(index))
                if (passable(edge) && seen.insert(edge.to).second) queue.push_back(edge.to);
        }
        return std::nullopt;
    }

    /// A loop that is left, or whose variable is put right, after the call comes to no harm.
    bool leadsTo(StepIndex next, StepIndex call, std::string_view name) const {
        const auto isNext = [&](StepIndex index) { return index == next; };
        const auto staysInLoop = [&](const Edge& edge) {
            return edge.staysInRoutine() && edge.to > edge.from && edge.to <= next &&
                   !sets(steps_[edge.from], name);
        };
        return walk(call, isNext, staysInLoop).has_value();
    }

    std::optional<StepIndex> reuseOf(const std::string& name, StepIndex subroutine) {
        const auto [known, isNew] = reuses_.try_emplace({name, subroutine});
        if (isNew) known->second = findReuse(name, subroutine);
        return known->second;
    }

    /// Another FOR always spoils the loop. An assignment may be meant to steer it, unless the subroutine sets the
    /// variable without a look at its value, and then works with it.
    std::optional<StepIndex> findReuse(std::string_view name, StepIndex subroutine) const {
        if (!facts_.flow.leadsToReturn(subroutine)) return std::nullopt;
        const auto comesBack = [&](const Edge& edge) { return facts_.flow.leadsToReturn(edge.to); };
        const auto isOtherLoop = [&](StepIndex index) {
            return isFor(steps_[index].command) && sets(steps_[index], name);
        };
        if (const std::optional<StepIndex> loop = walk(subroutine, isOtherLoop, comesBack)) return loop;

        const auto looks = [&](StepIndex index) { return reads(steps_[index], name); };
        const auto overwrites = [&](StepIndex index) {
            return !steps_[index].conditional && sets(steps_[index], name) && !looks(index);
        };
        const std::optional<StepIndex> assignment =
            walk(subroutine, overwrites, [&](const Edge& edge) { return comesBack(edge) && !looks(edge.from); });
        return assignment && walk(*assignment, looks, comesBack) ? assignment : std::nullopt;
    }

    const Facts& facts_;
    const Outline& steps_ = facts_.outline;
    std::map<std::pair<std::string_view, StepIndex>, std::optional<StepIndex>> reuses_;
};

}  // namespace

void findReusedLoopVariables(const Facts& facts, Findings& findings) {
    LoopCheck check(facts);
    for (StepIndex index = 0; index < facts.outline.end(); ++index)
        if (const Step& step = facts.outline[index]; isFor(step.command) && !standsForIf(step, facts.constants))
            check.inspectLoop(index, findings);
}

}  // namespace inkey::check
