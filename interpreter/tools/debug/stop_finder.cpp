#include "interpreter/tools/debug/stop_finder.hpp"

namespace inkey::debug {

runtime::Observer* StopFinder::prepare() {
    stop = {};
    hasStopped = false;
    examinesAll_ = goal.isMet || trace || traps_.isWatching();
    return examinesAll_ || !traps_.isEmpty() ? this : nullptr;
}

bool StopFinder::stopBefore(runtime::Machine& machine) {
    if (examinesAll_) return examine(machine);
    return traps_.mayBreakAt(machine) && examineBreakpoint(machine);
}

// A live run that was idling does not notice the stop, and asks again.
bool StopFinder::stopBeforeInstruction(runtime::Machine& machine) {
    return hasStopped || ((examinesAll_ || traps_.mayBreakInCode(machine)) && examine(machine));
}

// These two are kept out of line, so that the usual way through stopBefore() needs no stack frame.
[[gnu::noinline]] bool StopFinder::examineBreakpoint(runtime::Machine& machine) {
    return !traps_.isSurelyUnmet(machine) && examine(machine);
}

[[gnu::noinline]] bool StopFinder::examine(runtime::Machine& machine) {
    if (seen != momentOf(machine) && isTrapped(machine) && (goal.isMet || --goal.count == 0)) {
        stop.reason = stop.changes.empty() ? Reason::breakpoint : Reason::watchpoint;
    } else if (goal.isMet && hasArrived(machine)) {
        stop.reason = Reason::arrived;
    } else {
        if (!stop.changes.empty() || !stop.breakpoints.empty()) stop = {};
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

bool StopFinder::isTrapped(runtime::Machine& machine) {
    if (traps_.isWatching()) traps_.addChanges(machine, Direction::forwards, stop);
    traps_.addBreakpoints(machine, Direction::forwards, stop);
    if (excused == momentOf(machine)) stop = {};
    return !stop.changes.empty() || !stop.breakpoints.empty();
}

}  // namespace inkey::debug
