// Subroutines that are left with no RETURN, so that the GO SUB stack only grows.
#include <map>

#include "interpreter/tools/check/rules.hpp"

namespace inkey::check {
namespace {

/// Each takes a walk over the whole program.
constexpr std::size_t kMostDestinations = 100;

class LeakCheck {
public:
    explicit LeakCheck(const Facts& facts) : outline_(facts.outline), flow_(facts.flow) {}

    void inspect(StepIndex index, Findings& findings) {
        const Step& step = outline_[index];
        for (const Edge& edge : flow_.from(index)) {
            const bool leaves =
                calls(index, edge) || (inSubroutine_[index] && !isMain(index) && keepsStack(index, edge));
            if (leaves && isMain(edge.to) && comesRoundTo(index, edge.to))
                return findings.push_back({step.line, step.span,
                                           calls(index, edge) ? "this GO SUB never comes to a RETURN, so each one "
                                                                "takes memory until none is left: use GO TO"
                                                              : "this leaves a subroutine with no RETURN, so each "
                                                                "GO SUB takes memory until none is left: "
                                                                "RETURN first, or enter it by GO TO"});
        }
    }

private:
    bool calls(StepIndex from, const Edge& edge) const {
        return edge.kind == Edge::Kind::call && isCall(outline_[from].command);
    }

    /// It follows no computed jump, and nothing that empties the stack, as RUN does.
    bool follows(StepIndex from) const {
        return from < outline_.end() && factsOf(outline_[from].command).effect != syntax::Effect::reset;
    }

    bool keepsStack(StepIndex from, const Edge& edge) const {
        return follows(from) && edge.kind != Edge::Kind::call;
    }

    /// The program comes here with no GO SUB waiting, and comes to no RETURN from here.
    bool isMain(StepIndex node) const {
        return node < outline_.end() && isUncalled_[node] && !flow_.leadsToReturn(node);
    }

    std::vector<StepIndex> entries() const {
        std::vector<StepIndex> steps;
        for (StepIndex index = 0; index < outline_.end(); ++index)
            for (const Edge& edge : flow_.from(index))
                if (calls(index, edge)) steps.push_back(edge.to);
        return steps;
    }

    /// One GO SUB that is left waiting as the game ends does no harm.
    bool comesRoundTo(StepIndex step, StepIndex start) {
        if (!reached_.contains(start) && reached_.size() < kMostDestinations)
            reached_[start] = flow_.reach({start}, [this](StepIndex from, const Edge&) { return follows(from); });
        return reached_.contains(start) && reached_[start][step];
    }

    const Outline& outline_;
    const program::ControlFlow& flow_;
    const std::vector<bool> isUncalled_ = flow_.reach(flow_.starts(), [this](StepIndex from, const Edge& edge) {
        return from < outline_.end() && edge.kind != Edge::Kind::call;
    });
    const std::vector<bool> inSubroutine_ = flow_.reach(
        entries(), [this](StepIndex from, const Edge& edge) { return !isMain(from) && keepsStack(from, edge); });
    std::map<StepIndex, std::vector<bool>> reached_;
};

}  // namespace

void findLeakingCalls(const Facts& facts, Findings& findings) {
    LeakCheck check(facts);
    for (StepIndex index = 0; index < facts.outline.end(); ++index) check.inspect(index, findings);
}

}  // namespace inkey::check
