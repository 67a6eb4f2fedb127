#include "interpreter/debug/stop_finder.hpp"

namespace inkey::debug {

runtime::Observer* StopFinder::prepare() {
    stop = {};
    hasStopped = false;
    examinesAll_ = goal || trace || traps_.isWatching();
    return examinesAll_ || !traps_.isEmpty() ? this : nullptr;
}

bool StopFinder::stopBefore(runtime::Machine& machine) {
    if (examinesAll_) return examine(machine);
    return traps_.mayBreakAt(machine) && examineBreakpoint(machine);
}

// These two are kept out of line, so that the usual way through stopBefore() needs no stack frame.
[[gnu::noinline]] bool StopFinder::examineBreakpoint(runtime::Machine& machine) {
    return !traps_.isSurelyUnmet(machine) && examine(machine);
}

[[gnu::noinline]] bool StopFinder::examine(runtime::Machine& machine) {
    if (seen != machine.statements && isTrapped(machine)) {
        stop.reason = stop.changes.empty() ? Reason::breakpoint : Reason::watchpoint;
    } else if (goal && goal(machine)) {
        stop.reason = Reason::arrived;
    } else {
        if (trace) trace(machine);
        return false;
    }
    seen = machine.statements;
    return hasStopped = true;
}

bool StopFinder::isTrapped(runtime::Machine& machine) {
    if (traps_.isWatching()) traps_.addChanges(machine, Direction::forwards, stop);
    if (traps_.mayBreakAt(machine)) traps_.addBreakpoints(machine, Direction::forwards, stop);
    if (excused == machine.statements) stop = {};
    return !stop.changes.empty() || !stop.breakpoints.empty();
}

}  // namespace inkey::debug
