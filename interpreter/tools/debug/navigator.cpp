#include "interpreter/tools/debug/navigator.hpp"

#include <utility>

#include "interpreter/tools/debug/machine_code/calls.hpp"

namespace inkey::debug {

using driver::Status;
using runtime::Ticks;

Navigator::Navigator(runtime::Machine started, tape::TapeStore& tapes, Options options)
    : timeline(std::move(started),
               {.serveTape = driver::tapesFrom(tapes), .limit = options.limit, .onOutputs = options.onOutputs},
               options.historyBytes),
      traps(options.onLog),
      options_(std::move(options)) {}

void Navigator::begin(Motion motion, Goal goal) {
    if (isTravelling()) halt({Reason::paused});
    way_ = goesBack(motion) ? Way::backwards : Way::forwards;
    timeline.driver().restartIdleWatch();
    const Moment now = momentOf(machine());
    if (goesBack(motion)) {
        if (now > timeline.history().earliest()) search_.emplace(timeline, traps, std::move(goal));
        return;
    }
    const bool isExcused =
        lastStop_.reason == Reason::entry && !(motion == Motion::resume && options_.breaksAtEntry);
    stopFinder_.excused = isExcused ? std::optional(now) : std::nullopt;
    stopFinder_.start = timeline.present().state == RunState::boundary ? std::optional(now) : std::nullopt;
    stopFinder_.goal = std::move(goal);
}

void Navigator::beginSeek(Moment moment) {
    search_.reset();
    way_ = Way::seeking;
    sought_ = moment;
    timeline.approach(moment);
}

std::optional<Stop> Navigator::advance(Ticks until) {
    switch (way_) {
    case Way::forwards: return haltIfStopped(goForwards(until));
    case Way::backwards: return haltIfStopped(goBackwards());
    case Way::seeking:
        return timeline.replayTowards(sought_) ? std::optional(halt({Reason::arrived})) : std::nullopt;
    default: return lastStop_;
    }
}

std::optional<Stop> Navigator::advanceBy(const std::function<Status()>& runSlice) {
    if (way_ != Way::forwards || timeline.isInThePast()) return advance(runtime::kForever);
    return haltIfStopped(goLive(runSlice));
}

std::optional<Stop> Navigator::haltIfStopped(std::optional<Stop> stop) {
    return stop ? std::optional(halt(*std::move(stop))) : std::nullopt;
}

const Stop& Navigator::halt(Stop stop) {
    if (way_ == Way::seeking) settle();
    if (search_) traps.restartFrom(machine());
    search_.reset();
    way_ = Way::still;
    return lastStop_ = std::move(stop);
}

std::optional<Stop> Navigator::goForwards(Ticks until) {
    const Status status = timeline.advance(until, stopFinder_.prepare(), options_.attended);
    if (stopFinder_.hasStopped) return stopFinder_.stop;
    if (status == Status::report) return meetReport();
    if (status == Status::wantsKey && !options_.attended) return Stop{Reason::wantsKey};
    if (status == Status::wantsKey && until != runtime::kForever) timeline.driver().idle(until);
    return machine().clock.now >= options_.limit ? std::optional(Stop{Reason::limit}) : std::nullopt;
}

std::optional<Stop> Navigator::goLive(const std::function<Status()>& runSlice) {
    timeline.driver().setObserver(stopFinder_.prepare());
    Status status{};
    timeline.lend([&] { status = runSlice(); });
    if (stopFinder_.hasStopped) return stopFinder_.stop;
    if (status != Status::running && machine().report) return meetReport();
    return status == Status::limit ? std::optional(Stop{Reason::limit}) : std::nullopt;
}

std::optional<Stop> Navigator::goBackwards() {
    if (!search_) return Stop{Reason::startOfHistory};
    std::optional<BackwardSearch::Found> found = search_->advance();
    if (!found) return std::nullopt;
    rewind(found->moment, &search_->copy());
    return std::move(found->stop);
}

Stop Navigator::meetReport() {
    Stop stop{.reason = Reason::ended, .report = machine().report};
    const Moment end = momentOf(machine());
    const bool canGoBack = end > timeline.history().earliest();
    if (!stop.report->isError() || !canGoBack || failsAt_ == end) {
        traps.addChanges(machine(), Direction::forwards, stop);
        return stop;
    }
    rewind(end - 1);
    // The code has done its part, and it is the rest of the statement that fails.
    if (isReturningToBasic(machine()))
        rewindStatement();
    else if (!isOutsideRom(machine()))
        rewindTo({.isMet = isOutsideRom, .followsCode = true});
    failsAt_ = end;
    stop.reason = Reason::error;
    return stop;
}

void Navigator::rewind(Moment moment, const Playhead* copy) {
    if (moment < timeline.history().earliest()) throw UserError("the history no longer goes back that far");
    timeline.rewind(moment, copy);
    settle();
}

void Navigator::settle() {
    traps.restartFrom(machine());
    stopFinder_.seen =
        timeline.present().state == RunState::boundary ? std::optional(momentOf(machine())) : std::nullopt;
    failsAt_.reset();
}

void Navigator::leaveStatement() {
    if (isTravelling()) halt({Reason::paused});
    const runtime::MachineCode& machineCode = machine().machineCode;
    // Machine code may be the whole game, which is too much to undo.
    if (machineCode.isRunning() && machineCode.call->kind != runtime::CodeCall::Kind::interrupt)
        throw UserError("machine code is running: \"step\" runs to its end, and \"back\" goes to before it");
    if (machine().suspension || machineCode.isRunning()) rewindStatement();
    if (machine().suspension || machineCode.isRunning())
        throw UserError("the history no longer goes back that far");
}

void Navigator::rewindStatement() { rewindTo(goalOf(Motion::back, {}, machine())); }

void Navigator::rewindTo(Goal goal) {
    if (momentOf(machine()) <= timeline.history().earliest()) return;
    Traps none({});
    BackwardSearch search(timeline, none, std::move(goal));
    std::optional<BackwardSearch::Found> found;
    while (!found) found = search.advance();
    rewind(found->moment, &search.copy());
}

void Navigator::change(Timeline::Act act, std::size_t bytes) {
    if (isTravelling()) halt({Reason::paused});
    timeline.perform(std::move(act), bytes);
    traps.dropAfter(momentOf(machine()));
    traps.restartFrom(machine());
    failsAt_.reset();
}

void Navigator::dropFuture() {
    if (isTravelling()) halt({Reason::paused});
    if (!timeline.isInThePast()) return;
    timeline.dropFuture();
    traps.dropAfter(momentOf(machine()));
}

void Navigator::give(const driver::Input& input) {
    if (!timeline.isInThePast() && !isTravelling() && !machine().report) timeline.give(input);
}

void Navigator::noteNewTraps() {
    if (search_) search_->startAgain();
}

}  // namespace inkey::debug
