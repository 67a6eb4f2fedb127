// What is kept of a run so that any moment of it can be reached again: copies of the machine, and all that was
// done to it from outside.
#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "interpreter/driver/input.hpp"
#include "interpreter/runtime/machine.hpp"
#include "interpreter/tools/debug/breakpoint.hpp"

namespace inkey::debug {

/// How a machine stands between slices. Several of these can fall on the same tick of its clock.
enum class RunState { boundary, waiting, wantsKey, wantsTape, ended };

/// A machine, and its place in the history.
struct Playhead {
    runtime::Machine machine;
    RunState state = RunState::boundary;
    std::size_t eventsDone = 0;

    Moment moment() const { return momentOf(machine); }
};

/// A key, a tape or a user's change.
struct Event {
    RunState state = RunState::boundary;
    Moment moment = 0;
    runtime::Ticks at = 0;
    std::function<void(runtime::Machine&)> act;
    std::size_t bytes = 0;
    std::optional<driver::Input> input;  ///< If that is what it is.
};

class History {
public:
    static constexpr std::size_t kMostCheckpoints = 100;

    /// A quarter of `limit` is for events, and the rest for checkpoints. The first is kept whatever its size.
    History(const Playhead& start, std::size_t limit);

    Moment earliest() const { return checkpoints_.front().head->moment(); }
    std::size_t bytes() const { return checkpointBytes_ + eventBytes_; }
    /// The last checkpoint from which the boundary of this moment can be reached, or else the first.
    const Playhead& checkpointFor(Moment moment) const;
    /// Null if the playhead has met them all.
    const Event* nextEvent(const Playhead& head) const;
    /// Nothing if the user has changed the machine on the way there, or the start has been forgotten.
    std::optional<std::vector<driver::Input>> inputsUpTo(const Playhead& head) const;

    /// Takes a checkpoint if there is none close behind. Older ones are thinned out to make room.
    void consider(const Playhead& head);
    void add(Event event);
    /// Forgets the start of the run if there are too many events. `head` has met them all.
    void trim(const Playhead& head);
    void dropAfter(const Playhead& head);

private:
    struct Checkpoint {
        std::unique_ptr<const Playhead> head;
        std::size_t bytes = 0;
    };

    std::size_t countUpTo(Moment moment) const;
    std::size_t bytesOf(const runtime::Machine& machine) const;
    void insert(std::size_t index, const Playhead& head);
    void erase(std::size_t index);
    void thin(Moment focus);
    void forgetStart(const Playhead& head);

    std::size_t limit_;
    std::vector<Checkpoint> checkpoints_;
    std::size_t checkpointBytes_ = 0;
    std::deque<Event> events_;
    std::size_t eventBytes_ = 0;
    std::size_t eventsForgotten_ = 0;
    std::shared_ptr<const runtime::Code> firstCode_;
};

std::size_t bytesOf(const tape::Tape& tape);

}  // namespace inkey::debug
