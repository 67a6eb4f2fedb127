#include "interpreter/tools/debug/backward_search.hpp"

#include <utility>

namespace inkey::debug {

BackwardSearch::BackwardSearch(Timeline& timeline, BreakpointTable& breakpoints, Goal goal)
    : timeline_(timeline), breakpoints_(breakpoints), goal_(std::move(goal)) {
    startAgain();
}

void BackwardSearch::startAgain() {
    left_ = goal_;
    wanted_.reset();
    beginStretch(timeline_.present().moment());
}

void BackwardSearch::beginStretch(Moment end) {
    head_ = timeline_.history().checkpointFor(wanted_ ? wanted_->first : end - 1);
    first_ = head_.moment();
    end_ = end;
    visit_.reset();
    levels_.clear();
    found_.reset();
    breakpoints_.restartFrom(head_.machine);
}

std::optional<BackwardSearch::Found> BackwardSearch::advance() {
    if (timeline_.replay(head_, endOfSlice(head_.machine), this) == driver::Status::running) return std::nullopt;
    judgeVisit(timeline_.present().machine);
    return endStretch();
}

bool BackwardSearch::stopBefore(runtime::Machine& machine) {
    judgeVisit(machine);
    const Moment now = momentOf(machine);
    if (now >= end_ || (wanted_ && found_)) return true;
    const std::size_t depth = left_.deepest ? machine.goSubs.size() : 0;
    visit_ = {{now, {Reason::arrived}}, depth, left_.isMet && left_.landsAt(machine)};
    breakpoints_.addBreakpoints(machine, Direction::backwards, visit_->found.stop);
    // The present may be part-way through a statement, so a replay cannot stop there.
    return now + 1 >= timeline_.present().moment();
}

void BackwardSearch::judgeVisit(runtime::Machine& after) {
    Visit visit = visit_ ? *std::move(visit_) : Visit{};
    Stop& stop = visit.found.stop;
    if (breakpoints_.isWatching()) breakpoints_.addChanges(after, Direction::backwards, stop);
    if (!std::exchange(visit_, std::nullopt)) return;

    const bool isHit = !stop.breakpoints.empty() || !stop.changes.empty();
    if (isHit) stop.reason = stop.changes.empty() ? Reason::breakpoint : Reason::watchpoint;
    if (left_.isMet ? visit.meetsGoal && !isHit : isHit) return count(std::move(visit));
    if (!isHit || wanted_) return;
    levels_.clear();
    found_ = std::move(visit.found);
}

void BackwardSearch::count(Visit visit) {
    if (wanted_) {
        if (visit.found.moment >= wanted_->first && --wanted_->count == 0) found_ = std::move(visit.found);
        return;
    }
    // Going back from here, a subroutine that has returned is stepped over.
    while (!levels_.empty() && levels_.back().depth > visit.depth) levels_.pop_back();
    if (levels_.empty() || levels_.back().depth < visit.depth) levels_.push_back({visit.depth, visit.found.moment});
    ++levels_.back().count;
    levels_.back().last = std::move(visit.found);
}

std::optional<BackwardSearch::Found> BackwardSearch::endStretch() {
    for (; !levels_.empty(); levels_.pop_back()) {
        const Level& level = levels_.back();
        if (left_.count == 1) return level.last;
        if (left_.deepest) left_.deepest = level.depth;
        if (level.count >= left_.count) {
            wanted_ = {level.depth, level.first, level.count - left_.count + 1};
            beginStretch(end_);
            return std::nullopt;
        }
        left_.count -= level.count;
    }
    if (found_) return found_;
    if (first_ <= timeline_.history().earliest()) return Found{first_, {Reason::startOfHistory}};
    beginStretch(first_);
    return std::nullopt;
}

}  // namespace inkey::debug
