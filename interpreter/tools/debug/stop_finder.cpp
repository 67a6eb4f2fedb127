#include "interpreter/tools/debug/stop_finder.hpp"

namespace inkey::debug {

runtime::Observer* StopFinder::prepare() {
    stop = {};
    hasStopped = false;
    examinesAll_ = goal.isMet || onStatement || trace || breakpoints_.isWatching();
    return examinesAll_ || !breakpoints_.isEmpty() ? this : nullptr;
}

bool StopFinder::stopBefore(runtime::Machine& machine) {
    if (examinesAll_) return examine(machine);
    return breakpoints_.mayBreakAt(machine) && examineBreakpoint(machine);
}

// A live run that was idling does not notice the stop, and asks again.
bool StopFinder::stopBeforeInstruction(runtime::Machine& machine) {
    return hasStopped || ((examinesAll_ || breakpoints_.mayBreakInCode(machine)) && examine(machine));
}

// These two are kept out of line, so that the usual way through stopBefore() needs no stack frame.
[[gnu::noinline]] bool StopFinder::examineBreakpoint(runtime::Machine& machine) {
    return !breakpoints_.isSurelyUnmet(machine) && examine(machine);
}

[[gnu::noinline]] bool StopFinder::examine(runtime::Machine& machine) {
    if (seen != momentOf(machine) && isHit(machine) && (goal.isMet || --goal.count == 0)) {
        stop.reason = stop.changes.empty() ? Reason::breakpoint : Reason::watchpoint;
    } else if (goal.isMet && hasArrived(machine)) {
        stop.reason = Reason::arrived;
    } else {
        if (!stop.changes.empty() || !stop.breakpoints.empty()) stop = {};
        if (onStatement && !machine.machineCode.isRunning()) onStatement(machine);
        if (trace && !machine.machineCode.isRunning()) trace(machine);
        return false;
    }
    seen = momentOf(machine);
    return hasStopped = true;
}

bool StopFinder::hasArrived(const runtime::Machine& machine) {
    if (start == momentOf(machine) || !goal.landsAt(machine)) return false;
    if (goal.deepest) goal.deepest = machine.goSubs.size();
    return --goal.count == 0;
}

bool StopFinder::isHit(runtime::Machine& machine) {
    if (breakpoints_.isWatching()) breakpoints_.addChanges(machine, Direction::forwards, stop);
    breakpoints_.addBreakpoints(machine, Direction::forwards, stop);
    if (excused == momentOf(machine)) stop = {};
    return !stop.changes.empty() || !stop.breakpoints.empty();
}

}  // namespace inkey::debug
