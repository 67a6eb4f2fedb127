// A run that can be wound back. Whatever reaches the machine from outside is logged, and a replay meets it again
// at the same point.
#pragma once

#include <optional>

#include "interpreter/debug/history.hpp"
#include "interpreter/runtime/run.hpp"
#include "interpreter/system/tape_folder.hpp"

namespace inkey::debug {

class Timeline {
public:
    using Act = std::function<void(runtime::Machine&)>;

    Timeline(runtime::Machine machine, tape::TapeStore& tapes, std::size_t historyBytes);

    Playhead& present() { return present_; }
    const Playhead& present() const { return present_; }
    const History& history() const { return history_; }
    tape::TapeStore& tapes() const { return tapes_; }
    bool isInThePast() const { return frontier_.has_value(); }

    /// Moves the present on by a slice, serving tapes. What a replay puts out is thrown away.
    runtime::Stop advance(runtime::Ticks until, runtime::Observer* observer);
    /// Moves a copy of a snapshot on by a slice. The observer must stop it before it reaches the present.
    runtime::Stop replay(Playhead& head, runtime::Ticks until, runtime::Observer* observer);
    /// Makes the present the start of an earlier statement, or of the earliest that is remembered. A copy
    /// that has been replayed to that very moment spares it the work.
    void rewind(Moment moment, const Playhead* copy = nullptr);

    /// Does something to the present machine, in place of whatever came next. If it throws, nothing has changed.
    void perform(Act act, std::size_t bytes = 0);
    void dropFuture();

    /// Lets another loop run the present machine for a while, which must not be in the past. The borrower calls
    /// expect() before it does anything else to the machine, and serveTape() when a tape is wanted.
    void lend(const std::function<void()>& borrower);
    void expect(Act act);
    void serveTape();

private:
    const Event* nextEvent(const Playhead& head) const;
    void meetEvents(Playhead& head) const;
    void noticeFrontier();
    void tidy();
    Event eventNow() const;
    void record(Event event);
    void releaseLiveKeys();

    Playhead present_;
    History history_;
    tape::TapeStore& tapes_;
    std::optional<Event> frontier_;  ///< The furthest that the run has come, while the present is behind it.
};

}  // namespace inkey::debug
