// Going backwards. Each stretch between two snapshots is replayed on a copy, the latest stretch first, until one
// of them holds a place to stop.
#pragma once

#include "interpreter/debug/stop_finder.hpp"
#include "interpreter/debug/timeline.hpp"

namespace inkey::debug {

class BackwardSearch final : private runtime::Observer {
public:
    struct Found {
        Moment moment = 0;
        Stop stop;
    };

    /// The present must be later than the start of the history. The traps are left at some other moment.
    BackwardSearch(Timeline& timeline, Traps& traps, Goal goal);

    /// Does a slice of the work, and gives the result once there is one.
    std::optional<Found> advance();
    const Playhead& copy() const { return head_; }
    /// For when the traps have been replaced.
    void startAgain();

private:
    void beginStretch(Moment from);
    bool stopBefore(runtime::Machine& machine) override;
    void noteChanges(runtime::Machine& machine);

    Timeline& timeline_;
    Traps& traps_;
    Goal goal_;
    Playhead head_;
    Moment first_ = 0;
    Moment last_ = 0;
    bool hasSeenPresent_ = false;
    std::optional<Found> found_;
};

}  // namespace inkey::debug
