// Takes a machine from one stop to the next, in either direction, a slice at a time. It prints nothing and never
// waits: session.hpp is what a person meets. Whatever takes a user's text throws UserError.
#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "interpreter/syntax/program.hpp"
#include "interpreter/tape/tape_store.hpp"
#include "interpreter/tools/debug/backward_search.hpp"
#include "interpreter/tools/debug/edits.hpp"
#include "interpreter/tools/debug/stop_finder.hpp"

namespace inkey::debug {

constexpr std::size_t kHistoryBytes = std::size_t{64} << 20;

struct Options {
    /// Whether the first `resume` stops for a breakpoint on the very first statement.
    bool breaksAtEntry = true;
    runtime::Ticks limit = runtime::kForever;
    std::size_t historyBytes = kHistoryBytes;
    /// Sound, text and warnings, once each: a replay has none.
    std::function<void(const runtime::Outputs&)> onOutputs;
    /// A logging breakpoint's message, with no line feed.
    std::function<void(const std::string&)> onLog;
    /// Is told of each statement as it starts, going forwards.
    std::function<void(const runtime::Machine&)> onStatement;
};

class Debugger {
public:
    /// `machine` has been started, and `tapes` outlives the debugger.
    Debugger(runtime::Machine machine, tape::TapeStore& tapes, Options options = {});
    Debugger(const Debugger&) = delete;
    Debugger& operator=(const Debugger&) = delete;

    /// Its variables and memory are to be read through inspect.hpp.
    const runtime::Machine& machine() const { return timeline_.present().machine; }
    const Stop& lastStop() const { return lastStop_; }

    /// Sets off to do a motion `count` times, and leaves the work to advance(). Throws UserError for a `finish`
    /// outside any subroutine.
    void begin(Motion motion, std::optional<runtime::Place> place = {}, std::uint64_t count = 1);
    /// The same, for a moment from earliest() to latest(), past any breakpoints. It may be called again on the way.
    void beginSeek(Moment moment);
    /// Does a slice of the motion, of milliseconds at most, and going forwards no further than the time `until`.
    /// Gives the stop once there is one. Breakpoints may be changed between slices.
    std::optional<Stop> advance(runtime::Ticks until = runtime::kForever);
    /// For a live run of this debugger's machine, which must be advanced only from within advanceBy().
    driver::Driver& driver() { return timeline_.driver(); }
    /// The same as advance(), but `runSlice` runs the machine, at its own pace and with its own keys. Going back
    /// and replaying are done flat out, without it.
    std::optional<Stop> advanceBy(const std::function<driver::Status()>& runSlice);
    /// All the rest of the motion. `shouldPause` is asked between slices.
    Stop complete(const std::function<bool()>& shouldPause = {});
    /// Ends the motion now.
    Stop pause() { return isMoving() ? halt({Reason::paused}) : lastStop_; }
    /// Goes back at once.
    void goBackTo(Moment moment);

    bool isMoving() const { return way_ != Way::still; }
    /// The last that was begun.
    Motion motion() const { return motion_; }
    /// Whether going forwards repeats what has happened already.
    bool isInThePast() const { return timeline_.isInThePast(); }
    Moment now() const { return momentOf(machine()); }
    /// The first moment that the history holds, and the furthest that the run has come.
    Moment earliest() const { return timeline_.history().earliest(); }
    Moment latest() const { return timeline_.latest(); }
    std::size_t historyBytes() const { return timeline_.history().bytes(); }
    /// The live keys that led here. Nothing if they do not tell the whole story, as after set().
    std::optional<std::vector<driver::Input>> inputs() const {
        return timeline_.history().inputsUpTo(timeline_.present());
    }

    /// It replaces any of that id, unless it is the same, which keeps its hits. Gives it with the statement that it
    /// stops at. If it throws, nothing has changed.
    const Breakpoint& setBreakpoint(Breakpoint wanted);
    /// Throws if that would.
    void checkBreakpoint(Breakpoint wanted) { BreakpointTable().set(present(), std::move(wanted)); }
    void removeBreakpoint(int id);
    const BreakpointTable& breakpoints() const { return breakpoints_; }
    /// As Options::onStatement, but it may be changed.
    void setTrace(std::function<void(const runtime::Machine&)> trace) { stopFinder_.trace = std::move(trace); }

    /// As LET, or for `PEEK n` and a system variable's name as POKE, or for `%hl` as LD. It drops the future.
    void set(std::string_view target, std::string_view expression);
    /// Makes this the next statement, also after the end. One that is waiting is undone. It drops the future.
    void jump(runtime::Place place);
    /// Swaps in an edited program, and writes the parts: see swapProgram(). A statement that is waiting will start
    /// again, and a motion forwards goes on. It drops the future.
    std::vector<Loss> reload(const syntax::Program& program, const tape::Preload& parts = {});
    /// More keys for the key script. It drops the future.
    void addKeys(const std::deque<screen::Key>& keys);
    /// Forgets what came after the present, so that it can be played differently.
    void dropFuture();
    /// Before the first motion. Going forwards is then a replay of it, and stops at its end.
    void foresee(const Future& future);

private:
    enum class Way { still, forwards, backwards, seeking };

    runtime::Machine& present() { return timeline_.present().machine; }
    bool isTravelling() const { return way_ == Way::backwards || way_ == Way::seeking; }
    std::optional<Moment> boundary() const;
    std::optional<Stop> goForwards(runtime::Ticks until);
    std::optional<Stop> goLive(const std::function<driver::Status()>& runSlice);
    std::optional<Stop> goBackwards();
    std::optional<Stop> haltIfStopped(std::optional<Stop> stop);
    const Stop& halt(Stop stop);
    Stop meetReport();
    void rewind(Moment moment, const Playhead* copy = nullptr);
    /// To the last landing before the present, past any breakpoint.
    void rewindTo(Goal goal);
    /// For a machine that has not come here by running.
    void settle();
    /// Undoes a statement that is part-way through.
    void leaveStatement();
    void change(Timeline::Act act, std::size_t bytes);

    Options options_;
    Timeline timeline_;
    BreakpointTable breakpoints_{options_.onLog};
    StopFinder stopFinder_{breakpoints_};
    std::optional<BackwardSearch> search_;
    Motion motion_ = Motion::resume;
    Way way_ = Way::still;
    Moment sought_ = 0;
    Stop lastStop_;
    std::optional<std::pair<Moment, std::string>> foreseenEnd_;
    std::optional<Moment> failsAt_;  ///< The user has been told that the run fails then.
};

}  // namespace inkey::debug
