// Follows a run going forwards, to find the place to stop.
#pragma once

#include <functional>

#include "interpreter/runtime/run.hpp"
#include "interpreter/tools/debug/breakpoint_table.hpp"
#include "interpreter/tools/debug/goals.hpp"

namespace inkey::debug {

class StopFinder final : public runtime::Observer {
public:
    explicit StopFinder(BreakpointTable& breakpoints) : breakpoints_(breakpoints) {}

    /// Null if there is nothing to look out for.
    runtime::Observer* prepare();
    bool stopBefore(runtime::Machine& machine) override;
    bool followsMachineCode() const override { return goal.followsCode || breakpoints_.needsInstructions(); }
    bool stopBeforeInstruction(runtime::Machine& machine) override;

    Goal goal;
    /// Each is told of every statement as it starts.
    std::function<void(const runtime::Machine&)> onStatement, trace;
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
    bool isHit(runtime::Machine& machine);
    bool hasArrived(const runtime::Machine& machine);

    BreakpointTable& breakpoints_;
    bool examinesAll_ = false;
};

}  // namespace inkey::debug
