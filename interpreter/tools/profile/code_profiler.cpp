#include "interpreter/tools/profile/code_profiler.hpp"

#include <algorithm>
#include <utility>

#include "interpreter/runtime/basic/code.hpp"

namespace inkey::profile {

void CodeProfiler::note(const runtime::Machine& machine) {
    // The time of a last instruction cannot be told from that of the BASIC which follows it.
    if (machine.machineCode.isRunning()) chargeUntil(machine.clock);
    leaveDownTo(tracker_.note(machine));
    while (stack_.size() < tracker_.calls().size()) {
        const debug::CallTracker::Call& call = tracker_.calls()[stack_.size()];
        CodeRoutine& routine = routines_[call.entry];
        ++routine.calls;
        routine.isInterrupt |= call.isInterrupt;
        if (stack_.empty() && !call.isInterrupt && !routine.calledFrom)
            routine.calledFrom = (*machine.code)[machine.current].place.line;
        stack_.push_back({&routine, total_, std::ranges::count(stack_, &routine, &OpenCall::routine) == 0});
    }
}

std::map<runtime::Address, CodeRoutine> CodeProfiler::finish(const runtime::Machine& machine) {
    if (machine.machineCode.isRunning()) chargeUntil(machine.clock);
    leaveDownTo(0);
    return std::move(routines_);
}

void CodeProfiler::chargeUntil(const runtime::Clock& clock) {
    const runtime::Clock began = std::exchange(last_, clock);
    // BASIC's clock is put back to when an interrupt was due.
    if (stack_.empty() || clock.now < began.now) return;
    const Ticks waiting = std::min(clock.waiting - began.waiting, clock.now - began.now);
    const Cost cost{.working = clock.now - began.now - waiting, .waiting = waiting};
    stack_.back().routine->own += cost;
    total_ += cost;
}

void CodeProfiler::leaveDownTo(std::size_t depth) {
    for (; stack_.size() > depth; stack_.pop_back())
        if (stack_.back().isOutermost) stack_.back().routine->total += total_.since(stack_.back().before);
}

}  // namespace inkey::profile
