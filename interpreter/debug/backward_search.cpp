#include "interpreter/debug/backward_search.hpp"
#include "interpreter/driver/driver.hpp"

namespace inkey::debug {

BackwardSearch::BackwardSearch(Timeline& timeline, Traps& traps, Goal goal)
    : timeline_(timeline), traps_(traps), goal_(std::move(goal)) {
    startAgain();
}

void BackwardSearch::startAgain() {
    found_.reset();
    hasSeenPresent_ = false;
    last_ = timeline_.present().moment() - 1;
    beginStretch(last_);
}

void BackwardSearch::beginStretch(Moment from) {
    head_ = timeline_.history().snapshotFor(from);
    first_ = head_.moment();
    traps_.restartFrom(head_.machine);
}

std::optional<BackwardSearch::Found> BackwardSearch::advance() {
    if (timeline_.replay(head_, driver::endOfSlice(head_.machine), this) == driver::Status::running)
        return std::nullopt;

    if (!hasSeenPresent_) noteChanges(timeline_.present().machine);
    hasSeenPresent_ = true;
    if (found_) return found_;
    if (first_ == timeline_.history().earliest()) return Found{first_, {Reason::startOfHistory}};
    last_ = first_;
    beginStretch(last_ - 1);
    return std::nullopt;
}

bool BackwardSearch::stopBefore(runtime::Machine& machine) {
    if (traps_.isWatching()) noteChanges(machine);
    if (goal_ && goal_(machine)) found_ = {machine.statements, {Reason::arrived}};
    if (traps_.mayBreakAt(machine)) {
        Stop stop{Reason::breakpoint};
        traps_.addBreakpoints(machine, Direction::backwards, stop);
        if (!stop.breakpoints.empty()) found_ = {machine.statements, std::move(stop)};
    }
    return machine.statements >= last_;
}

void BackwardSearch::noteChanges(runtime::Machine& machine) {
    Stop stop{Reason::watchpoint};
    traps_.addChanges(machine, Direction::backwards, stop);
    if (stop.changes.empty() || machine.statements == first_) return;
    const Moment before = machine.statements - 1;
    if (found_ && found_->moment == before) stop.breakpoints = found_->stop.breakpoints;
    found_ = {before, std::move(stop)};
}

}  // namespace inkey::debug
