#include "interpreter/tools/profile/code_profiler.hpp"

#include <algorithm>
#include <utility>

#include "interpreter/runtime/code.hpp"

namespace inkey::profile {

void CodeProfiler::note(const runtime::Machine& machine) {
    // The time of a last instruction cannot be told from that of the BASIC which follows it.
    if (machine.machineCode.isRunning()) chargeUntil(machine.clock);
    leaveDownTo(tracker_.note(machine));
    while (frames_.size() < tracker_.calls().size()) {
        const debug::CallTracker::Call& call = tracker_.calls()[frames_.size()];
        CodeRoutine& routine = routines_[call.entry];
        ++routine.calls;
        routine.isInterrupt |= call.isInterrupt;
        if (frames_.empty() && !call.isInterrupt && !routine.calledFrom)
            routine.calledFrom = (*machine.code)[machine.current].place.line;
        frames_.push_back({&routine, total_, std::ranges::count(frames_, &routine, &Frame::routine) == 0});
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
    if (frames_.empty() || clock.now < began.now) return;
    const Ticks waiting = std::min(clock.waiting - began.waiting, clock.now - began.now);
    const Cost cost{.working = clock.now - began.now - waiting, .waiting = waiting};
    frames_.back().routine->own += cost;
    total_ += cost;
}

void CodeProfiler::leaveDownTo(std::size_t depth) {
    for (; frames_.size() > depth; frames_.pop_back())
        if (frames_.back().isOutermost) frames_.back().routine->total += total_.since(frames_.back().before);
}

}  // namespace inkey::profile
