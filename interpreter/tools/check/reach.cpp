// Lines that the program never comes to, and subroutines that it comes to with no GO SUB.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "interpreter/tools/check/rules.hpp"

namespace inkey::check {
namespace {

using syntax::Command;

/// A line such as 9999 SAVE "game" LINE 10 is there to be run by hand.
bool isRunByHand(const OutlinedStatement& step) {
    constexpr std::array kCommands = {Command::save, Command::verify, Command::load,      Command::merge,
                                      Command::list, Command::llist,  Command::microdrive};
    return std::ranges::count(kCommands, step.command) > 0;
}

/// The program's starts, and the top of each run of statements that leads to one that is run by hand.
std::vector<StepIndex> waysIn(const Facts& facts) {
    std::vector<StepIndex> ways = facts.flow.starts();
    StepIndex top = 0;
    for (StepIndex index = 0; index < facts.outline.end(); ++index) {
        const OutlinedStatement& step = facts.outline.steps[index];
        if (isRunByHand(step)) ways.push_back(top);
        if (!step.conditional && !facts.flow.goesOnward(index)) top = index + 1;
    }
    return ways;
}

/// A spare STOP or RETURN is a guard, and no work is lost with it.
bool doesWork(const OutlinedStatement& step) {
    return !isInert(step.command) && step.command != Command::stop && step.command != Command::end &&
           step.command != Command::returnFromSub && step.command != Command::orElse;
}

Finding unreachable(const Outline& outline, StepIndex first, StepIndex last) {
    const int from = outline.lineNumberOf(first);
    const int to = outline.lineNumberOf(last);
    const std::string what = from == to ? fmt::format("line {}", from) : fmt::format("lines {} to {}", from, to);
    return {outline.steps[first].line, outline.steps[first].span, what + " cannot be reached"};
}

bool callsMachineCode(const OutlinedStatement& step) {
    bool calls = false;
    forEachExpression(step, [&](const syntax::Expression& part) { calls |= part.op == syntax::Op::usr; });
    return calls;
}

/// The steps that run with no GO SUB waiting, as far as that can be told, up to the first line of a subroutine.
/// It follows no computed jump, and takes it that machine code does not come back.
std::vector<bool> mainProgram(const Facts& facts, const std::vector<bool>& returns,
                              const std::vector<bool>& isSubroutine) {
    const ControlFlow& flow = facts.flow;
    const auto comesBack = [&](const Edge& edge) { return edge.kind != Edge::Kind::call || returns[edge.to]; };
    std::vector<bool> goesOn(flow.size());
    for (StepIndex index = 0; index < facts.outline.end(); ++index) {
        const OutlinedStatement& step = facts.outline.steps[index];
        goesOn[index] = !isSubroutine[index] && !callsMachineCode(step) &&
                        (!isCall(step) || std::ranges::all_of(flow.from(index), comesBack));
    }
    return flow.reach({flow.starts().back()}, [&](StepIndex from, const Edge& edge) {
        return goesOn[from] && edge.kind != Edge::Kind::call;
    });
}

std::vector<bool> subroutineStarts(const Facts& facts, const std::vector<bool>& returns) {
    std::vector<bool> starts(facts.flow.size());
    for (StepIndex index = 0; index < facts.outline.end(); ++index)
        for (const Edge& edge : facts.flow.from(index))
            if (isCall(facts.outline.steps[index]) && edge.kind == Edge::Kind::call && returns[edge.to])
                starts[edge.to] = true;
    return starts;
}

/// Whether the main program runs on from the line before. Two IFs that both jump may cover every case.
bool runsOnInto(const Facts& facts, const std::vector<bool>& inMain, StepIndex start) {
    const Outline& outline = facts.outline;
    const auto endsInChoice = [&](StepIndex after) {
        if (after == 0) return false;
        const OutlinedStatement& last = outline.steps[after - 1];
        return last.command == Command::onGoTo || (last.conditional && !facts.flow.goesOnward(after - 1));
    };
    while (start > 0 && inMain[start - 1] && isInert(outline.steps[start - 1].command) &&
           !outline.steps[start - 1].conditional)
        --start;
    if (start == 0) return true;
    const StepIndex lineBefore = outline.startOfLine(outline.steps[start - 1].line);
    if (!endsInChoice(start)) return inMain[start - 1] && facts.flow.goesOnward(start - 1);
    return inMain[lineBefore] && outline.steps[start - 1].command != Command::onGoTo && !endsInChoice(lineBefore);
}

}  // namespace

std::vector<bool> leadsToReturn(const Facts& facts) {
    const ControlFlow& flow = facts.flow;
    std::vector<std::vector<StepIndex>> sources(flow.size());
    std::vector<int> needed(flow.size(), 1);
    std::vector<StepIndex> pending;
    for (StepIndex node = 0; node < facts.outline.end(); ++node) {
        const OutlinedStatement& step = facts.outline.steps[node];
        if (step.command == Command::returnFromSub) pending.push_back(node);
        // Both the subroutine and what follows the GO SUB have to get there.
        if (step.command == Command::goSub) needed[node] = 2;
        for (const Edge& edge : flow.from(node))
            if (step.command == Command::goSub || (edge.kind != Edge::Kind::call && step.command != Command::run))
                sources[edge.to].push_back(node);
    }
    std::vector<bool> returns(flow.size());
    while (!pending.empty()) {
        const StepIndex node = pending.back();
        pending.pop_back();
        returns[node] = true;
        for (const StepIndex source : sources[node])
            if (--needed[source] == 0) pending.push_back(source);
    }
    return returns;
}

void findUnreachableLines(const Facts& facts, Findings& findings) {
    const Outline& outline = facts.outline;
    const std::vector<bool> reached = facts.flow.reach(waysIn(facts), [](StepIndex, const Edge&) { return true; });
    std::vector<StepIndex> lost;
    for (StepIndex index = 0; index <= outline.end(); ++index) {
        if (index == outline.end() || reached[index]) {
            if (!lost.empty()) findings.push_back(unreachable(outline, lost.front(), lost.back()));
            lost.clear();
        } else if (doesWork(outline.steps[index]) && !reached[outline.startOfLine(outline.steps[index].line)]) {
            lost.push_back(index);
        }
    }
}

void findFallsIntoSubroutines(const Facts& facts, Findings& findings) {
    const Outline& outline = facts.outline;
    const std::vector<bool> returns = leadsToReturn(facts);
    const std::vector<bool> isSubroutine = subroutineStarts(facts, returns);
    const std::vector<bool> inMain = mainProgram(facts, returns, isSubroutine);
    for (StepIndex index = 0; index < outline.end(); ++index) {
        const OutlinedStatement& step = outline.steps[index];
        if (inMain[index] && isSubroutine[index] && runsOnInto(facts, inMain, index))
            findings.push_back(
                {step.line, step.span,
                 fmt::format("the program can fall into the subroutine at line {}, whose RETURN will "
                             "then fail: put STOP or a jump before it",
                             outline.lineNumberOf(index))});
    }
}

void findReturnsWithoutCall(const Facts& facts, Findings& findings) {
    const Outline& outline = facts.outline;
    if (!outline.isWhole() || outline.has(Command::nonsense) || std::ranges::any_of(outline.steps, isCall)) return;
    const std::vector<bool> inMain = mainProgram(facts, leadsToReturn(facts), std::vector<bool>(facts.flow.size()));
    for (StepIndex index = 0; index < outline.end(); ++index) {
        const OutlinedStatement& step = outline.steps[index];
        if (inMain[index] && step.command == Command::returnFromSub)
            findings.push_back({step.line, step.span, "RETURN without GO SUB: nothing calls a subroutine"});
    }
}

}  // namespace inkey::check
