#include "interpreter/debug/timeline.hpp"

#include <algorithm>
#include <utility>

#include "interpreter/session/input.hpp"
#include "interpreter/session/tapes.hpp"
#include "interpreter/session/unattended.hpp"

namespace inkey::debug {
namespace {

using runtime::Machine;
using runtime::Ticks;

class StopAtMoment final : public runtime::Observer {
public:
    explicit StopAtMoment(Moment moment) : moment_(moment) {}
    bool stopBefore(Machine& machine) override { return machine.statements >= moment_; }

private:
    Moment moment_;
};

RunState stateOf(const Machine& machine) {
    if (machine.report) return RunState::ended;
    return machine.suspension ? RunState::waiting : RunState::boundary;
}

runtime::Stop runHead(Playhead& head, Ticks until, runtime::Observer* observer) {
    if (head.state == RunState::wantsKey) return runtime::Stop::wantsKey;
    const runtime::Stop stop = runtime::run(head.machine, until, observer);
    head.state = stop == runtime::Stop::wantsKey    ? RunState::wantsKey
                 : stop == runtime::Stop::wantsTape ? RunState::wantsTape
                                                    : stateOf(head.machine);
    return stop;
}

bool hasReached(const Playhead& head, const Event& event) {
    // Whoever borrows the machine may not have found out yet that it wants a key.
    const bool isAlike =
        head.state == event.state || (head.state == RunState::wantsKey && event.state == RunState::waiting);
    return isAlike && head.moment() == event.moment && head.machine.clock.now >= event.at;
}

/// Runs no further than the event.
runtime::Stop runTowards(Playhead& head, const Event& event, Ticks until, runtime::Observer* observer) {
    if (event.state != RunState::boundary && event.state != RunState::waiting)
        return runHead(head, until, observer);
    if (event.at > head.machine.clock.now) return runHead(head, std::min(until, event.at), observer);
    // The statement that is waiting ends on this same tick.
    StopAtMoment atOnce(0);
    runHead(head, event.at + 1, &atOnce);
    return runtime::Stop::budget;
}

}  // namespace

Timeline::Timeline(Machine machine, tape::TapeStore& tapes, std::size_t historyBytes)
    : present_{.machine = std::move(machine)}, history_(present_, historyBytes), tapes_(tapes) {}

const Event* Timeline::nextEvent(const Playhead& head) const {
    const Event* event = history_.nextEvent(head);
    return event || !frontier_ ? event : &*frontier_;
}

void Timeline::meetEvents(Playhead& head) const {
    while (const Event* event = nextEvent(head)) {
        if (head.state == RunState::wantsKey) runtime::idle(head.machine, event->at);
        if (!event->act || !hasReached(head, *event)) return;
        event->act(head.machine);
        head.state = stateOf(head.machine);
        ++head.eventsDone;
    }
}

runtime::Stop Timeline::replay(Playhead& head, Ticks until, runtime::Observer* observer) {
    history_.consider(head);
    meetEvents(head);
    const Event* event = nextEvent(head);
    // Ctrl-C must not cut short a statement that once ran to its end.
    const auto* abandon = std::exchange(head.machine.settings.abandon, nullptr);
    const runtime::Stop stop = event ? runTowards(head, *event, until, observer) : runHead(head, until, observer);
    head.machine.settings.abandon = abandon;
    meetEvents(head);
    head.machine.outputs = {};
    if (head.state == RunState::ended) return runtime::Stop::report;
    return stop == runtime::Stop::observer ? stop : runtime::Stop::budget;
}

void Timeline::noticeFrontier() {
    if (frontier_ && !history_.nextEvent(present_) && hasReached(present_, *frontier_)) frontier_.reset();
}

void Timeline::tidy() {
    history_.trim(present_);
    history_.consider(present_);
}

void Timeline::lend(const std::function<void()>& borrower) {
    tidy();
    borrower();
    present_.state = stateOf(present_.machine);
}

void Timeline::expect(Act act) {
    present_.state = stateOf(present_.machine);
    Event event = eventNow();
    event.act = std::move(act);
    record(std::move(event));
}

runtime::Stop Timeline::advance(Ticks until, runtime::Observer* observer) {
    until = std::min(until, session::endOfSlice(present_.machine));
    if (isInThePast()) {
        const runtime::Stop stop = replay(present_, until, observer);
        noticeFrontier();
        return stop;
    }
    tidy();
    const runtime::Stop stop = runHead(present_, until, observer);
    if (stop != runtime::Stop::wantsTape) return stop;
    serveTape();
    return runtime::Stop::budget;
}

void Timeline::rewind(Moment moment, const Playhead* copy) {
    if (!frontier_) {
        releaseLiveKeys();
        frontier_ = eventNow();
    }
    const bool isThere = copy && copy->moment() == moment && moment >= history_.earliest();
    present_ = isThere ? *copy : history_.snapshotFor(moment);
    StopAtMoment arrival(moment);
    meetEvents(present_);
    noticeFrontier();
    while (isInThePast() && advance(runtime::kForever, &arrival) == runtime::Stop::budget) continue;
}

Event Timeline::eventNow() const { return {present_.state, present_.moment(), present_.machine.clock.now}; }

void Timeline::record(Event event) {
    present_.state = stateOf(present_.machine);
    ++present_.eventsDone;
    history_.add(std::move(event));
}

void Timeline::perform(Act act, std::size_t bytes) {
    if (isInThePast()) {
        Machine trial = present_.machine;
        act(trial);
        dropFuture();
    }
    Event event = eventNow();
    act(present_.machine);
    event.act = std::move(act);
    event.bytes = bytes;
    record(std::move(event));
    history_.trim(present_);
}

void Timeline::dropFuture() {
    frontier_.reset();
    history_.dropAfter(present_);
    releaseLiveKeys();
}

// The past takes no input, so the release of a key that is down would be lost.
void Timeline::releaseLiveKeys() {
    const runtime::Keyboard keyboard = present_.machine.keyboard;
    for (const screen::Key key : keyboard.down)
        if (!keyboard.releaseAt || key != keyboard.scriptedKey)
            perform([key](Machine& machine) { session::apply(machine, {session::Input::Kind::release, key}); });
    if (keyboard.joystick != 0) perform([](Machine& machine) { machine.keyboard.joystick = 0; });
}

// The answer is logged as what it did to the machine, so a replay touches no file.
void Timeline::serveTape() {
    present_.state = RunState::wantsTape;
    Event event = eventNow();
    Machine& served = present_.machine;
    session::serveTape(served, tapes_);
    event.bytes = bytesOf(served.suspension->request.toSave) + (served.tape ? bytesOf(*served.tape) : 0);
    event.act = [suspension = served.suspension, tape = served.tape,
                 position = served.tapePosition](Machine& machine) {
        machine.suspension = suspension;
        machine.tape = tape;
        machine.tapePosition = position;
    };
    record(std::move(event));
}

}  // namespace inkey::debug
