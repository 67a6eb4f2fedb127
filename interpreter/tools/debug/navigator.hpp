// Takes the debugger's machine from one stop to the next, in either direction, a slice at a time.
#pragma once

#include "interpreter/tools/debug/backward_search.hpp"
#include "interpreter/tools/debug/debugger.hpp"
#include "interpreter/tools/debug/stop_finder.hpp"

namespace inkey::debug {

/// The methods that Debugger has too are described there.
class Navigator {
public:
    Navigator(runtime::Machine started, tape::TapeStore& tapes, Options options);

    runtime::Machine& machine() { return timeline.present().machine; }
    const Stop& lastStop() const { return lastStop_; }
    bool isMoving() const { return way_ != Way::still; }

    void begin(Motion motion, Goal goal);
    void beginSeek(Moment moment);
    std::optional<Stop> advance(runtime::Ticks until);
    std::optional<Stop> advanceBy(const std::function<driver::Status()>& runSlice);
    const Stop& halt(Stop stop);

    /// Throws UserError if the history has forgotten the moment.
    void rewind(Moment moment, const Playhead* copy = nullptr);
    /// Undoes a statement that is part-way through. Throws UserError.
    void leaveStatement();
    void change(Timeline::Act act, std::size_t bytes);
    void dropFuture();
    void give(const driver::Input& input);

    void noteNewTraps();
    void setTrace(std::function<void(const runtime::Machine&)> trace) { stopFinder_.trace = std::move(trace); }

    Timeline timeline;
    Traps traps;

private:
    enum class Way { still, forwards, backwards, seeking };

    bool isTravelling() const { return way_ == Way::backwards || way_ == Way::seeking; }
    std::optional<Stop> goForwards(runtime::Ticks until);
    std::optional<Stop> goLive(const std::function<driver::Status()>& runSlice);
    std::optional<Stop> goBackwards();
    std::optional<Stop> haltIfStopped(std::optional<Stop> stop);
    Stop meetReport();
    void rewindStatement();
    /// To the last landing before the present, past any breakpoint.
    void rewindTo(Goal goal);
    /// For a machine that has not come here by running.
    void settle();

    Options options_;
    StopFinder stopFinder_{traps};
    std::optional<BackwardSearch> search_;
    Way way_ = Way::still;
    Moment sought_ = 0;
    Stop lastStop_;
    std::optional<Moment> failsAt_;  ///< The user has been told that the run fails then.
};

}  // namespace inkey::debug
