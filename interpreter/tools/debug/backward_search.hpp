// Going backwards. Each stretch between two checkpoints is replayed on a copy, the latest stretch first, and its
// landings are counted. So going back any number of steps costs about as much as running them.
#pragma once

#include "interpreter/tools/debug/breakpoint_table.hpp"
#include "interpreter/tools/debug/goals.hpp"
#include "interpreter/tools/debug/timeline.hpp"

namespace inkey::debug {

class BackwardSearch final : private runtime::Observer {
public:
    struct Found {
        Moment moment = 0;
        Stop stop;
    };

    /// The present must be later than the start of the history. The breakpoints are left at some other moment.
    BackwardSearch(Timeline& timeline, BreakpointTable& breakpoints, Goal goal);

    /// Does a slice of the work, and gives the result once there is one.
    std::optional<Found> advance();
    const Playhead& copy() const { return head_; }
    /// For when the breakpoints have changed.
    void startAgain();

private:
    /// A moment is judged at the next one, when it is known what its statement has changed.
    struct Visit {
        Found found;
        std::size_t depth = 0;
        bool meetsGoal = false;
    };
    /// Landings under the same number of GO SUBs, with none under fewer since the first of them.
    struct Level {
        std::size_t depth = 0;
        Moment first = 0;
        std::uint64_t count = 0;
        Found last;
    };

    void beginStretch(Moment end);
    bool stopBefore(runtime::Machine& machine) override;
    bool followsMachineCode() const override { return true; }
    bool stopBeforeInstruction(runtime::Machine& machine) override { return stopBefore(machine); }
    void judgeVisit(runtime::Machine& after);
    void count(Visit visit);
    std::optional<Found> endStretch();

    Timeline& timeline_;
    BreakpointTable& breakpoints_;
    const Goal goal_;
    Goal left_;  ///< What the stretches after this one have left of the goal.
    Playhead head_;
    Moment first_ = 0;
    Moment end_ = 0;  ///< Just past the stretch.
    std::optional<Visit> visit_;
    std::vector<Level> levels_;  ///< The deepest, which is the latest, comes last.
    /// The motion goes no further back than this.
    std::optional<Found> found_;
    /// Once the count is known to end in this stretch, it is replayed to pick a landing: the last of these.
    std::optional<Level> wanted_;
};

}  // namespace inkey::debug
