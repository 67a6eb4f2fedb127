#include "interpreter/tools/compile/analysis/pacing.hpp"

#include <algorithm>

#include "interpreter/program/delay_loops.hpp"
#include "interpreter/runtime/basic/code.hpp"
#include "interpreter/runtime/state/costs.hpp"
#include "interpreter/runtime/state/system_variables.hpp"

namespace inkey::compile {
namespace {

namespace cost = runtime::cost;

/// How much more a fraction slows the ROM's NEXT than the compiled one.
constexpr runtime::Ticks kFractionalTurn = 1000;

/// inkey's own clock knows what a statement costs, given the order of the variables.
std::map<StepIndex, int> timeDelays(const Unit& unit, const std::vector<StepIndex>& steps) {
    std::map<StepIndex, int> delays;
    if (steps.empty()) return delays;
    const program::Outline& outline = unit.facts.outline;
    runtime::Variables variables;
    const runtime::Code code(outline.program(), outline.grammar(), "", variables);
    for (const int index : unit.orderOfMaking) {
        const std::string& name = unit.variables[index].name;
        const runtime::Slot slot = variables.declare(name.ends_with(')') ? name.substr(0, 2) : name);
        if (!variables[slot].exists()) variables.append(slot, 1);
    }
    for (const StepIndex step : steps) {
        const Action& action = unit.actions[step];
        runtime::Ticks ticks = code[step].staticCost.fixed + code[step].staticCost.searchCost(variables);
        if (action.command == Command::goTo && !action.targets.empty())
            ticks += code[*action.targets.begin()].line * cost::kSkipLine;
        if (action.command == Command::next && !action.targets.empty()) {
            const auto after = action.targets.upper_bound(step);
            const StepIndex head = after == action.targets.begin() ? *after : *std::prev(after);
            ticks += code[head].returnCost;
            // The analysis cannot tell a whole number that it has lost track of from a fraction, but a step can.
            const Term& stride = unit.actions[head].operands[5];
            if (stride.op == Op::numberLiteral && !stride.value.isSmall()) ticks += kFractionalTurn;
        }
        delays[step] = static_cast<int>(ticks);
    }
    return delays;
}

bool looksAtKeys(const Action& action) {
    return hasPart(action, [](const Term& part) {
        return part.op == Op::inkey || part.op == Op::in ||
               (part.op == Op::peek && part.operands[0].range.only() == runtime::sys::kLastK);
    });
}

/// Whether a statement can come round to itself with no wait on the way.
bool comesRoundAtOnce(const Unit& unit, const Pacing& pacing, StepIndex start) {
    bool comesRound = false;
    program::depthFirst(unit.actions.size() + 1, {start}, [&](StepIndex step, auto& pending) {
        if (comesRound || step == unit.actions.size() || pacing.delays.contains(step)) return;
        const Action& action = unit.actions[step];
        if (factsOf(action.command).effect == syntax::Effect::keys) return;
        comesRound = action.successors.contains(start);
        pending.insert(pending.end(), action.successors.begin(), action.successors.end());
    });
    return comesRound;
}

}  // namespace

Pacing findPacing(const Unit& unit) {
    std::vector<StepIndex> delaying;
    for (StepIndex step = 0; step < unit.actions.size(); ++step)
        if (unit.actions[step].isReached && program::delayLoopAround(unit.facts.outline, step))
            delaying.push_back(step);
    Pacing pacing{timeDelays(unit, delaying)};
    for (StepIndex step = 0; step < unit.actions.size(); ++step) {
        const Action& action = unit.actions[step];
        if (!action.isReached || pacing.delays.contains(step) || !looksAtKeys(action)) continue;
        pacing.looks.insert(step);
        if (!pacing.actionLoop && comesRoundAtOnce(unit, pacing, step)) pacing.actionLoop = step;
    }
    return pacing;
}

}  // namespace inkey::compile
