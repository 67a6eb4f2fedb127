// The debugger's core, which serves every front end. It prints nothing and never waits.
// inspect.hpp describes the machine that it has stopped. Whatever takes a user's text throws UserError.
#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "interpreter/driver/driver.hpp"
#include "interpreter/runtime/machine.hpp"
#include "interpreter/syntax/program.hpp"
#include "interpreter/tape/tape_store.hpp"
#include "interpreter/tools/debug/breakpoint.hpp"
#include "interpreter/tools/debug/goals.hpp"

namespace inkey::debug {

constexpr std::size_t kHistoryBytes = std::size_t{64} << 20;

struct Options {
    /// Someone can press keys, so a program that wants one waits for input() and does not stop.
    bool attended = false;
    /// Whether the first `resume` stops for a breakpoint on the very first statement.
    bool breaksAtEntry = true;
    runtime::Ticks limit = runtime::kForever;
    std::size_t historyBytes = kHistoryBytes;
    /// Sound, text and warnings, once each: a replay has none.
    std::function<void(const runtime::Outputs&)> onOutputs;
    /// A logging breakpoint's message, with no line feed.
    std::function<void(const std::string&)> onLog;
};

class Navigator;

class Debugger {
public:
    /// `machine` has been started, and `tapes` outlives the debugger.
    Debugger(runtime::Machine machine, tape::TapeStore& tapes, Options options = {});
    Debugger(const Debugger&) = delete;
    Debugger& operator=(const Debugger&) = delete;
    ~Debugger();

    const runtime::Machine& machine() const;
    const Stop& lastStop() const;

    /// Sets off to do a motion `count` times, and leaves the work to advance(). Throws UserError for a `finish`
    /// outside any subroutine.
    void begin(Motion motion, std::optional<runtime::Place> place = {}, std::uint64_t count = 1);
    /// The same, for a moment from earliest() to latest(), past any breakpoints. It may be called again on the way.
    void beginSeek(Moment moment);
    /// Does a slice of the motion, of milliseconds at most, and going forwards no further than the time `until`.
    /// Gives the stop once there is one. Breakpoints may be replaced and input given between slices.
    std::optional<Stop> advance(runtime::Ticks until = runtime::kForever);
    /// For a live run of this debugger's machine, which must be advanced only from within advanceBy().
    driver::Driver& driver();
    /// The same as advance(), but `runSlice` runs the machine, at its own pace and with its own keys. Going back
    /// and replaying are done flat out, without it.
    std::optional<Stop> advanceBy(const std::function<driver::Status()>& runSlice);
    /// Ends the motion now.
    Stop pause();
    /// A whole motion. `shouldPause` is asked between slices.
    Stop move(Motion motion, std::optional<runtime::Place> place = {},
              const std::function<bool()>& shouldPause = {});
    /// Each goes back at once: to a moment, or to just before a cell was drawn.
    Stop goBackTo(Moment moment);
    Stop goBackTo(const runtime::DrawnBy& drawn);

    bool isMoving() const;
    /// Whether going forwards repeats what has happened already.
    bool isInThePast() const;
    Moment now() const;
    /// The first moment that the history holds, and the furthest that the run has come.
    Moment earliest() const;
    Moment latest() const;
    std::size_t historyBytes() const;
    /// The live keys that led here. Nothing if they do not tell the whole story, as after set().
    std::optional<std::vector<driver::Input>> inputs() const;

    /// Each throws UserError if the point could not be set. The first gives the statement that it would stop at.
    runtime::Index check(const Breakpoint& breakpoint) const;
    void check(const Watchpoint& watchpoint) const;
    /// Each replaces the whole set, or throws and leaves it alone.
    void setBreakpoints(const std::vector<Breakpoint>& breakpoints);
    void setWatchpoints(const std::vector<Watchpoint>& watchpoints);
    std::vector<Breakpoint> breakpoints() const;
    std::vector<Watchpoint> watchpoints() const;
    /// For an id of either kind.
    std::uint64_t hits(int id) const;
    /// Is told of each statement as it starts, going forwards. It may be empty.
    void setTrace(std::function<void(const runtime::Machine&)> trace);

    /// Any expression, or a system variable's name, as text to show. It leaves no trace.
    std::string evaluate(std::string_view expression) const;
    /// As LET, or for `PEEK n` and a system variable's name as POKE, or for `%hl` as LD. It drops the future.
    void set(std::string_view target, std::string_view expression);
    /// Makes this the next statement, also after the end. One that is waiting is undone. It drops the future.
    Stop jump(runtime::Place place);
    /// Swaps in an edited program: see reload.hpp. A statement that is waiting will start again, and a motion
    /// forwards goes on. It drops the future.
    std::vector<std::string> reload(const syntax::Program& program);
    /// More keys for the key script. It drops the future.
    void addKeys(const std::deque<screen::Key>& keys);
    /// Forgets what came after the present, so that it can be played differently.
    void dropFuture();
    /// A live key. The past has its own keys, so there it is ignored.
    void input(const driver::Input& input);

private:
    std::unique_ptr<Navigator> navigator_;
};

}  // namespace inkey::debug
