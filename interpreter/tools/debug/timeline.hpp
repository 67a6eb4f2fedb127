// A run that can be wound back. Whatever reaches the machine from outside is logged, and a replay meets it again
// at the same point.
#pragma once

#include <optional>

#include "interpreter/driver/driver.hpp"
#include "interpreter/tools/debug/history.hpp"

namespace inkey::debug {

/// What will be done to a machine, as learnt from another that has gone ahead of it.
struct Future {
    std::vector<Event> events;
    Event end;
    std::string note;  ///< For the stop there.
};

/// For something that is about to be done to the machine, and for a tape that it has just been served.
Event eventAt(const runtime::Machine& machine, std::function<void(runtime::Machine&)> act);
Event tapeEventAt(const runtime::Machine& served);

class Timeline {
public:
    using Act = std::function<void(runtime::Machine&)>;

    /// What the run puts out goes to `options.onOutputs` once: a replay has nothing.
    Timeline(runtime::Machine machine, const driver::Options& options, std::size_t historyBytes);

    Playhead& present() { return present_; }
    const Playhead& present() const { return present_; }
    const History& history() const { return history_; }
    /// The present machine's, which logs the inputs and the tapes that it gives. See lend().
    driver::Driver& driver() { return driver_; }
    bool isInThePast() const { return frontier_.has_value(); }
    Moment latest() const { return frontier_ ? frontier_->moment : present_.moment(); }

    /// Moves the present on by a slice, serving tapes, with nobody at the keys.
    driver::Status advance(runtime::Ticks until, runtime::Observer* observer);
    /// Moves a copy of a checkpoint on by a slice. The observer must stop it before it reaches the present.
    driver::Status replay(Playhead& head, runtime::Ticks until, runtime::Observer* observer);
    /// Makes the present the start of an earlier statement, or of the earliest that is remembered. A copy
    /// that has been replayed to that very moment spares it the work.
    void rewind(Moment moment, const Playhead* copy = nullptr);
    /// The same in slices, and also forwards as far as latest(): the first goes to the best place to start from,
    /// and the second is called until it gives true.
    void approach(Moment moment);
    bool replayTowards(Moment moment);

    /// Does something to the present machine, in place of whatever came next. If it throws, nothing has changed.
    void perform(Act act, std::size_t bytes = 0);
    void dropFuture();
    /// For a run that has yet to start, which is then a replay as far as the end.
    void foresee(const Future& future);

    /// Lets another run the present machine through driver() for a while. It must not be in the past.
    void lend(const std::function<void()>& borrower);

private:
    const Event* nextEvent(const Playhead& head) const;
    void meetEvents(Playhead& head) const;
    driver::Status runHead(Playhead& head, runtime::Ticks until, runtime::Observer* observer) const;
    driver::Status runTowards(Playhead& head, const Event& event, runtime::Ticks until,
                              runtime::Observer* observer) const;
    void expect(const driver::Input& input);
    void logTape(const driver::ServeTape& serve);
    void markFrontier();
    void noticeFrontier();
    void tidy();
    Event eventNow() const;
    void record(Event event);
    void releaseLiveKeys();

    Playhead present_;
    History history_;
    driver::Driver driver_;
    std::optional<Event> frontier_;  ///< The furthest that the run has come, while the present is behind it.
};

/// When a slice of this machine's run should end, for it to take milliseconds at most.
runtime::Ticks endOfSlice(const runtime::Machine& machine);

}  // namespace inkey::debug
