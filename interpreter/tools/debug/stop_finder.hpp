// Watches a run going forwards for the place to stop.
#pragma once

#include <functional>

#include "interpreter/runtime/run.hpp"
#include "interpreter/tools/debug/goals.hpp"
#include "interpreter/tools/debug/traps.hpp"

namespace inkey::debug {

class StopFinder final : public runtime::Observer {
public:
    explicit StopFinder(Traps& traps) : traps_(traps) {}

    /// Null if there is nothing to look out for.
    runtime::Observer* prepare();
    bool stopBefore(runtime::Machine& machine) override;
    bool followsMachineCode() const override { return goal.followsCode || traps_.needsInstructions(); }
    bool stopBeforeInstruction(runtime::Machine& machine) override;

    Goal goal;
    std::function<void(const runtime::Machine&)> trace;
    /// The motion starts here, and so does not end here.
    std::optional<Moment> start;
    /// The run is leaving this moment, whose breakpoints have had their turn.
    std::optional<Moment> seen;
    /// Here breakpoints log and count, but do not stop.
    std::optional<Moment> excused;
    bool hasStopped = false;
    Stop stop;

private:
    bool examineBreakpoint(runtime::Machine& machine);
    bool examine(runtime::Machine& machine);
    bool isTrapped(runtime::Machine& machine);
    bool hasArrived(const runtime::Machine& machine);

    Traps& traps_;
    bool examinesAll_ = false;
};

}  // namespace inkey::debug
