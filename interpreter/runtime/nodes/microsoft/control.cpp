// ELSE, ON, WHILE, and FOR loops, which are kept on a stack.
#include <fmt/format.h>

#include <algorithm>

#include "interpreter/number/arithmetic.hpp"
#include "interpreter/runtime/basic/free_memory.hpp"
#include "interpreter/runtime/basic/storage.hpp"
#include "interpreter/runtime/nodes/microsoft/statements.hpp"
#include "interpreter/runtime/nodes/statements.hpp"
#include "interpreter/runtime/state/costs.hpp"

namespace inkey::runtime::microsoft {
namespace {

using Loops = std::vector<StackedLoop>;

/// Only subroutines that never return can pile loops up.
constexpr std::size_t kMostOpenLoops = kDeepestGoSub;
/// An empty loop is how these programs pause for the reader. It waits about as long as on an IBM PC.
constexpr Ticks kEmptyLoopTurn = kTicksPerSecond / 1000;

/// The loops that are open, less any that a RETURN has left.
Loops& liveLoops(Machine& machine) {
    Loops& loops = machine.variables.loops();
    while (!loops.empty() && loops.back().goSubs > machine.goSubs.size()) loops.pop_back();
    return loops;
}

/// A loop that was left by GOTO stays on the stack until its variable starts another.
void forgetLoop(Machine& machine, Slot slot) {
    Loops& loops = liveLoops(machine);
    const auto old = std::find_if(loops.rbegin(), loops.rend(), [&](const StackedLoop& open) {
        return open.slot == slot || open.goSubs != machine.goSubs.size();
    });
    if (old != loops.rend() && old->goSubs == machine.goSubs.size()) loops.erase(old.base() - 1);
}

Index enterLoop(Machine& machine, Slot slot, const Loop& loop) {
    Loops& loops = machine.variables.loops();
    if (loops.size() == kMostOpenLoops)
        fail(ReportCode::outOfMemory, fmt::format("{} loops have not come to an end", loops.size()));
    loops.push_back({slot, loop, machine.goSubs.size()});
    return loop.body;
}

Index passOverLoop(const Machine& machine) {
    std::optional<Index> next = machine.code->partnerOf(machine.current);
    if (!next) next = machine.code->firstNextOf(machine.current);
    if (!next) fail(ReportCode::forWithoutNext, "this loop runs no times, and no NEXT follows it");
    return *next + 1;
}

/// Closes the loops inside the one that it finds. Gives false if there is none.
template <typename Test>
bool unwindTo(Loops& loops, Test test) {
    const auto found = std::find_if(loops.rbegin(), loops.rend(), test);
    if (found == loops.rend()) return false;
    loops.erase(found.base(), loops.end());
    return true;
}

Index stepInnermost(Machine& machine, Loops& loops) {
    const StackedLoop& open = loops.back();
    Number& value = machine.variables[open.slot].value;
    if (open.loop.body == machine.current) {
        noteEvent(machine, event::kOther);
        machine.clock.wait(kEmptyLoopTurn);
    }
    value = number::add(value, open.loop.step);
    if (!open.loop.isPassedBy(value)) return open.loop.body;
    loops.pop_back();
    return machine.current + 1;
}

// The FOR that it is paired with in the text comes first, so an inner loop that was left by GOTO is passed over.
Index bareNext(Machine& machine) {
    Loops& loops = liveLoops(machine);
    if (loops.empty()) fail(ReportCode::nextWithoutFor, "no loop is open");
    unwindTo(loops, [&](const StackedLoop& open) {
        return machine.code->partnerOf(open.loop.body - 1) == machine.current;
    });
    return stepInnermost(machine, loops);
}

Index namedNext(Machine& machine, Slot slot) {
    Loops& loops = liveLoops(machine);
    if (!unwindTo(loops, [&](const StackedLoop& open) { return open.slot == slot; }))
        fail(ReportCode::nextWithoutFor, fmt::format("no FOR {} is open", machine.variables[slot].name));
    return stepInnermost(machine, loops);
}

}  // namespace

ActionPtr bindElse(Binder& binder) {
    return branchingAction([next = binder.code().startOfNextLine(binder.step())](Machine&) { return next; });
}

ActionPtr bindOn(Binder& binder, const syntax::Statement& statement) {
    const auto bindJump = statement.command == syntax::Command::onGoSub ? bindGoSub : bindGoTo;
    std::vector<ActionPtr> jumps;
    for (std::size_t at = 1; at < statement.operands.size(); ++at) {
        Binder uncharged = binder;
        jumps.push_back(bindJump(uncharged, {.operands = {statement.operands[at]}}));
    }
    return branchingAction(
        [choice = binder.number(statement.operands[0]), jumps = std::move(jumps)](Machine& machine) {
            const int chosen = number::toInteger(choice->evaluate(machine)).value_or(0);
            if (chosen < 1 || chosen > std::ssize(jumps)) return machine.current + 1;
            return jumps[chosen - 1]->run(machine, machine.current);
        });
}

ActionPtr bindWhile(Binder& binder, const syntax::Statement& statement) {
    binder.charge(cost::kIf);
    return branchingAction([condition = binder.number(statement.operands[0]),
                            wend = binder.code().partnerOf(binder.step())](Machine& machine) {
        if (!wend) fail(ReportCode::nonsense, "this WHILE has no WEND");
        return (condition->evaluate(machine).isZero() ? *wend : machine.current) + 1;
    });
}

ActionPtr bindWend(Binder& binder) {
    binder.charge(cost::kJump);
    return branchingAction([start = binder.code().partnerOf(binder.step())](Machine&) {
        if (!start) fail(ReportCode::nonsense, "this WEND has no WHILE");
        return *start;
    });
}

ActionPtr bindStackedFor(Binder& binder, const syntax::Statement& statement) {
    binder.charge(cost::kFor);
    const auto& parts = statement.operands;
    return branchingAction([slot = binder.slot(parts[0]), from = binder.number(parts[1]),
                            to = binder.number(parts[2]),
                            by = parts.size() > 3 ? binder.number(parts[3]) : nullptr](Machine& machine) {
        const Number first = from->evaluate(machine);
        const Loop loop{to->evaluate(machine), by ? by->evaluate(machine) : number::kOne, machine.current + 1};
        assignNumber(machine, slot, first);
        forgetLoop(machine, slot);
        return loop.isPassedBy(first) ? passOverLoop(machine) : enterLoop(machine, slot, loop);
    });
}

ActionPtr bindStackedNext(Binder& binder, const syntax::Statement& statement) {
    binder.charge(cost::kNext);
    if (statement.operands.empty()) return branchingAction([](Machine& machine) { return bareNext(machine); });
    return branchingAction(
        [slot = binder.slot(statement.operands[0])](Machine& machine) { return namedNext(machine, slot); });
}

}  // namespace inkey::runtime::microsoft
