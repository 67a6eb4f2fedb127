// Lines that the program never comes to, and subroutines that it comes to with no GO SUB.

#include "interpreter/tools/check/rules.hpp"

namespace inkey::check {
namespace {

/// A line such as 9999 SAVE "game" LINE 10 is there to be run by hand.
bool isRunByHand(const Step& step) {
    return factsOf(step.command).effect == syntax::Effect::files && !step.onRamDisc;
}

/// The program's starts, and the top of each run of statements that leads to one that is run by hand.
std::vector<StepIndex> waysIn(const Facts& facts) {
    std::vector<StepIndex> ways = facts.flow.starts();
    StepIndex top = 0;
    for (StepIndex index = 0; index < facts.outline.end(); ++index) {
        const Step& step = facts.outline[index];
        if (isRunByHand(step)) ways.push_back(top);
        if (!step.conditional && !facts.flow.goesOnward(index)) top = index + 1;
    }
    return ways;
}

/// A spare STOP or RETURN is a guard, and no work is lost with it.
bool doesWork(const Step& step) {
    using enum syntax::Flow;
    const syntax::Flow flow = factsOf(step.command).flow;
    return flow != inert && flow != halt && flow != comeBack && flow != skipLine;
}

void addUnreachable(const Step& first, const Step& last, Findings& findings) {
    const std::string from = findings.lineOf(first);
    const std::string to = findings.lineOf(last);
    const std::string what = from == to ? fmt::format("line {}", from) : fmt::format("lines {} to {}", from, to);
    findings.add(first, first.span, "{} cannot be reached", what);
}

/// The steps that run with no GO SUB waiting, as far as that can be told, up to the first line of a subroutine.
/// It follows no computed jump, and takes it that machine code does not come back.
std::vector<bool> mainProgram(const Facts& facts, const std::vector<bool>& isSubroutine) {
    const program::ControlFlow& flow = facts.flow;
    std::vector<bool> goesOn(flow.size());
    for (StepIndex index = 0; index < facts.outline.end(); ++index)
        goesOn[index] = !isSubroutine[index] && !program::uses(facts.outline[index], Op::usr);
    for (const Edge& call : flow.calls())
        if (!flow.leadsToReturn(call.to)) goesOn[call.from] = false;
    return flow.reach({flow.starts().back()},
                      [&](const Edge& edge) { return goesOn[edge.from] && edge.staysInRoutine(); });
}

/// Whether the main program runs on from the line before. Two IFs that both jump may cover every case.
bool runsOnInto(const Facts& facts, const std::vector<bool>& inMain, StepIndex start) {
    const Outline& outline = facts.outline;
    const auto endsInChoice = [&](StepIndex after) {
        if (after == 0) return false;
        const Step& last = outline[after - 1];
        return last.command == Command::onGoTo || (last.conditional && !facts.flow.goesOnward(after - 1));
    };
    while (start > 0 && inMain[start - 1] && isInert(outline[start - 1].command) && !outline[start - 1].conditional)
        --start;
    if (start == 0) return true;
    const StepIndex lineBefore = outline.startOfLine(outline[start - 1].line);
    if (!endsInChoice(start)) return inMain[start - 1] && facts.flow.goesOnward(start - 1);
    return inMain[lineBefore] && outline[start - 1].command != Command::onGoTo && !endsInChoice(lineBefore);
}

}  // namespace

void findUnreachableLines(const Facts& facts, Findings& findings) {
    const Outline& outline = facts.outline;
    const std::vector<bool> reached = facts.flow.reach(waysIn(facts));
    std::vector<StepIndex> lost;
    for (StepIndex index = 0; index <= outline.end(); ++index) {
        if (index == outline.end() || reached[index]) {
            if (!lost.empty()) addUnreachable(outline[lost.front()], outline[lost.back()], findings);
            lost.clear();
        } else if (doesWork(outline[index]) && !reached[outline.startOfLine(outline[index].line)]) {
            lost.push_back(index);
        }
    }
}

void findFallsIntoSubroutines(const Facts& facts, Findings& findings) {
    const Outline& outline = facts.outline;
    std::vector<bool> isSubroutine(facts.flow.size());
    for (const Edge& call : facts.flow.calls()) isSubroutine[call.to] = facts.flow.leadsToReturn(call.to);
    const std::vector<bool> inMain = mainProgram(facts, isSubroutine);
    for (StepIndex index = 0; index < outline.end(); ++index) {
        const Step& step = outline[index];
        if (inMain[index] && isSubroutine[index] && runsOnInto(facts, inMain, index))
            findings.add(step, step.span,
                         "the program can fall into the subroutine at line {}, whose RETURN will "
                         "then fail: put STOP or a jump before it",
                         findings.lineOf(step));
    }
}

void findReturnsWithoutCall(const Facts& facts, Findings& findings) {
    const Outline& outline = facts.outline;
    if (!outline.isWhole() || outline.has(Command::nonsense) || !facts.flow.calls().empty()) return;
    const std::vector<bool> inMain = mainProgram(facts, std::vector<bool>(facts.flow.size()));
    for (StepIndex index = 0; index < outline.end(); ++index) {
        const Step& step = outline[index];
        if (inMain[index] && step.command == Command::returnFromSub)
            findings.add(step, step.span, "RETURN without GO SUB: nothing calls a subroutine");
    }
}

}  // namespace inkey::check
