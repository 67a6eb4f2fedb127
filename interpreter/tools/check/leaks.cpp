// Subroutines that are left with no RETURN, so that the GO SUB stack only grows.
#include <map>

#include "interpreter/tools/check/rules.hpp"

namespace inkey::check {
namespace {

/// Each takes a walk over the whole program.
constexpr std::size_t kMostDestinations = 100;

constexpr std::string_view kNeverReturns =
    "this GO SUB never comes to a RETURN, so each one takes memory until none is left: use GO TO";
constexpr std::string_view kLeaves =
    "this leaves a subroutine with no RETURN, so each GO SUB takes memory until none is left: "
    "RETURN first, or enter it by GO TO";

}  // namespace

void findLeakingCalls(const Facts& facts, Findings& findings) {
    const Outline& outline = facts.outline;
    const program::ControlFlow& flow = facts.flow;
    // No computed jump is followed, and nothing that empties the stack, as RUN does.
    const auto keepsStack = [&](const Edge& edge) {
        return edge.from < outline.end() && factsOf(outline[edge.from].command).effect != syntax::Effect::reset;
    };
    const std::vector<bool> isUncalled = flow.reach(
        flow.starts(), [&](const Edge& edge) { return edge.from < outline.end() && edge.staysInRoutine(); });
    // The program comes here with no GO SUB waiting, and comes to no RETURN from here.
    const auto isMain = [&](StepIndex node) {
        return node < outline.end() && isUncalled[node] && !flow.leadsToReturn(node);
    };
    const auto carriesOn = [&](const Edge& edge) {
        return !isMain(edge.from) && keepsStack(edge) && edge.staysInRoutine();
    };
    std::vector<StepIndex> entries;
    for (const Edge& call : flow.calls()) entries.push_back(call.to);
    const std::vector<bool> inSubroutine = flow.reach(entries, carriesOn);

    // One GO SUB that is left waiting as the game ends does no harm.
    std::map<StepIndex, std::vector<bool>> reached;
    const auto comesRound = [&](const Edge& edge) {
        if (!reached.contains(edge.to) && reached.size() < kMostDestinations)
            reached[edge.to] = flow.reach({edge.to}, keepsStack);
        return reached.contains(edge.to) && reached[edge.to][edge.from];
    };
    for (StepIndex index = 0; index < outline.end(); ++index) {
        for (const Edge& edge : flow.from(index)) {
            const bool calls = edge.kind == Edge::Kind::call;
            if (!(calls || (inSubroutine[index] && carriesOn(edge))) || !isMain(edge.to) || !comesRound(edge))
                continue;
            findings.add(outline[index], outline[index].span, "{}", calls ? kNeverReturns : kLeaves);
            break;
        }
    }
}

}  // namespace inkey::check
