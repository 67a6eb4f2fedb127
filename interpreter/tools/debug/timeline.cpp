#include "interpreter/tools/debug/timeline.hpp"

#include <algorithm>
#include <utility>

#include "interpreter/runtime/keyboard/keyboard.hpp"

namespace inkey::debug {
namespace {

using driver::Status;
using runtime::Machine;
using runtime::Ticks;

/// Until then, it lets another observer look.
class StopAtMoment final : public runtime::Observer {
public:
    explicit StopAtMoment(Moment moment, runtime::Observer* other = nullptr) : moment_(moment), other_(other) {}

    bool stopBefore(Machine& machine) override {
        return momentOf(machine) >= moment_ || (other_ && other_->stopBefore(machine));
    }
    bool followsMachineCode() const override { return true; }
    bool stopBeforeInstruction(Machine& machine) override {
        return momentOf(machine) >= moment_ ||
               (other_ && other_->followsMachineCode() && other_->stopBeforeInstruction(machine));
    }

private:
    Moment moment_;
    runtime::Observer* other_;
};

RunState stateOf(const Machine& machine) {
    if (machine.report) return RunState::ended;
    const runtime::MachineCode& machineCode = machine.machineCode;
    const bool waits = machineCode.isRunning() ? machine.z80.isHalted || machineCode.call->isWaiting
                                               : machine.suspension.has_value();
    return waits ? RunState::waiting : RunState::boundary;
}

/// It goes no further than the start of an interrupt routine, which is for an observer to see.
void idle(Playhead& head, Ticks until) {
    Machine& machine = head.machine;
    runtime::idle(machine, runtime::hasOwnInterrupt(machine) ? std::min(until, machine.nextInterrupt()) : until);
    if (machine.machineCode.isRunning()) head.state = stateOf(machine);
}

bool hasReached(const Playhead& head, const Event& event) {
    // Whoever borrows the machine may not have found out yet that it wants a key.
    const bool isAlike =
        head.state == event.state || (head.state == RunState::wantsKey && event.state == RunState::waiting);
    return isAlike && head.moment() == event.moment && head.machine.clock.now >= event.at;
}

RunState stateAfter(Status status, const Machine& machine) {
    return status == Status::wantsKey && awaitsKey(machine) && !machine.machineCode.isRunning() ? RunState::wantsKey
                                                                                                : stateOf(machine);
}

}  // namespace

Timeline::Timeline(Machine machine, const driver::Options& options, std::size_t historyBytes)
    : present_{.machine = std::move(machine)},
      history_(present_, historyBytes),
      driver_(present_.machine, {.serveTape = [this, serve = options.serveTape](Machine&) { logTape(serve); },
                                 .limit = options.limit,
                                 .onOutputs = options.onOutputs,
                                 .onInput = [this](const driver::Input& input) { expect(input); }}) {}

Status Timeline::runHead(Playhead& head, Ticks until, runtime::Observer* observer) const {
    if (head.state == RunState::wantsKey) return Status::wantsKey;
    const auto serveFromLog = [&](Machine&) {
        head.state = RunState::wantsTape;
        meetEvents(head);
    };
    const Status status =
        driver::Driver(head.machine, {.serveTape = serveFromLog, .observer = observer}).advance(until);
    head.state = stateAfter(status, head.machine);
    return status;
}

/// Runs no further than the event.
Status Timeline::runTowards(Playhead& head, const Event& event, Ticks until, runtime::Observer* observer) const {
    if (event.state != RunState::boundary && event.state != RunState::waiting)
        return runHead(head, until, observer);
    if (event.at > head.machine.clock.now) return runHead(head, std::min(until, event.at), observer);
    // The statement that is waiting ends on this same tick, or what is left takes no time.
    StopAtMoment arrival(event.moment, observer);
    const Status status = runHead(head, head.machine.clock.now + 1, &arrival);
    return status == Status::observer && head.moment() < event.moment ? status : Status::running;
}

const Event* Timeline::nextEvent(const Playhead& head) const {
    const Event* event = history_.nextEvent(head);
    return event || !frontier_ ? event : &*frontier_;
}

void Timeline::meetEvents(Playhead& head) const {
    for (;;) {
        const Event* event = nextEvent(head);
        if (head.state == RunState::wantsKey) idle(head, event ? event->at : present_.machine.clock.now);
        if (!event || !event->act || !hasReached(head, *event)) return;
        event->act(head.machine);
        head.state = stateOf(head.machine);
        ++head.eventsDone;
    }
}

Status Timeline::replay(Playhead& head, Ticks until, runtime::Observer* observer) {
    history_.consider(head);
    meetEvents(head);
    const Event* event = nextEvent(head);
    const Status status = event ? runTowards(head, *event, until, observer) : runHead(head, until, observer);
    meetEvents(head);
    takeOutputs(head.machine);
    if (head.state == RunState::ended) return Status::report;
    return status == Status::observer ? status : Status::running;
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

void Timeline::expect(const driver::Input& input) {
    present_.state = stateOf(present_.machine);
    Event event = eventNow();
    event.act = [input](Machine& machine) { apply(machine, input); };
    event.input = input;
    record(std::move(event));
}

Status Timeline::advance(Ticks until, runtime::Observer* observer) {
    until = std::min({until, debug::endOfSlice(present_.machine), driver_.limit()});
    if (isInThePast()) {
        const Status status = replay(present_, until, observer);
        noticeFrontier();
        return status;
    }
    tidy();
    if (present_.state == RunState::wantsKey) return Status::wantsKey;
    driver_.setObserver(observer);
    // The first machine code ends a slice that was sized for BASIC.
    const runtime::StopAt stopAt{present_.machine.instructions == 0 ? runtime::event::kMachineCode : 0, true};
    const Status status = driver_.advanceUnattended(until, stopAt);
    present_.state = stateAfter(status, present_.machine);
    return status;
}

void Timeline::markFrontier() {
    if (frontier_) return;
    releaseLiveKeys();
    frontier_ = eventNow();
}

void Timeline::rewind(Moment moment, const Playhead* copy) {
    if (copy && copy->moment() == moment) {
        markFrontier();
        present_ = *copy;
    }
    approach(moment);
    while (!replayTowards(moment)) continue;
}

void Timeline::approach(Moment moment) {
    if (!isInThePast() && moment >= present_.moment()) return;
    markFrontier();
    const Playhead& checkpoint = history_.checkpointFor(moment);
    if (moment < present_.moment() || checkpoint.moment() > present_.moment()) present_ = checkpoint;
    meetEvents(present_);
    noticeFrontier();
}

bool Timeline::replayTowards(Moment moment) {
    StopAtMoment arrival(moment);
    return !isInThePast() || advance(runtime::kForever, moment < latest() ? &arrival : nullptr) != Status::running;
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
    for (const screen::Key key : heldKeys(present_.machine)) driver_.send(driver::Input::Kind::release, key);
    if (present_.machine.keys.joystick != 0) driver_.send(driver::Input::Kind::joystick, 0);
    history_.trim(present_);
}

void Timeline::logTape(const driver::ServeTape& serve) {
    serve(present_.machine);
    record(tapeEventAt(present_.machine));
}

void Timeline::foresee(const Future& future) {
    for (const Event& event : future.events) history_.add(event);
    frontier_ = future.end;
}

Event eventAt(const Machine& machine, std::function<void(Machine&)> act) {
    return {stateOf(machine), momentOf(machine), machine.clock.now, std::move(act)};
}

// The answer is logged as what it did to the machine, so a replay touches no file.
Event tapeEventAt(const Machine& served) {
    Event event = eventAt(served, [suspension = served.suspension, tape = served.tape,
                                   position = served.tapePosition](Machine& machine) {
        machine.suspension = suspension;
        machine.tape = tape;
        machine.tapePosition = position;
    });
    event.state = RunState::wantsTape;
    event.bytes = bytesOf(served.suspension->request.toSave) + (served.tape ? bytesOf(*served.tape) : 0);
    return event;
}

// A second of machine code is a thousand times the work of a second of BASIC.
Ticks endOfSlice(const Machine& machine) {
    constexpr Ticks kCodeSlice = 10 * runtime::kTicksPerFrame;
    const Ticks end = driver::endOfSlice(machine);
    return machine.instructions != 0 ? std::min(end, driver::nextMultiple(kCodeSlice, machine.clock.now)) : end;
}

}  // namespace inkey::debug
