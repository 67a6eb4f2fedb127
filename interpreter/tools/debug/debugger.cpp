#include "interpreter/tools/debug/debugger.hpp"

#include <utility>

#include "interpreter/runtime/basic/code.hpp"
#include "interpreter/runtime/executive/boot.hpp"
#include "interpreter/tools/debug/inspect.hpp"
#include "interpreter/tools/debug/machine_code/calls.hpp"

namespace inkey::debug {

using driver::Status;
using runtime::Machine;
using runtime::Ticks;

Debugger::Debugger(Machine machine, tape::TapeStore& tapes, Options options)
    : options_(std::move(options)),
      timeline_(std::move(machine),
                {.serveTape = driver::tapesFrom(tapes), .limit = options_.limit, .onOutputs = options_.onOutputs},
                options_.historyBytes) {
    stopFinder_.onStatement = options_.onStatement;
}

/// The present moment, unless a statement is part-way through.
std::optional<Moment> Debugger::boundary() const {
    return timeline_.present().state == RunState::boundary ? std::optional(now()) : std::nullopt;
}

void Debugger::begin(Motion motion, std::optional<runtime::Place> place, std::uint64_t count) {
    Goal goal = goalOf(motion, place, machine());
    goal.count = count;
    if (isTravelling()) pause();
    motion_ = motion;
    way_ = goesBack(motion) ? Way::backwards : Way::forwards;
    driver().restartIdleWatch();
    if (goesBack(motion)) {
        if (now() > earliest()) search_.emplace(timeline_, breakpoints_, std::move(goal));
        return;
    }
    const bool isExcused =
        lastStop_.reason == Reason::entry && !(motion == Motion::resume && options_.breaksAtEntry);
    stopFinder_.excused = isExcused ? std::optional(now()) : std::nullopt;
    stopFinder_.start = boundary();
    stopFinder_.goal = std::move(goal);
}

void Debugger::beginSeek(Moment moment) {
    search_.reset();
    way_ = Way::seeking;
    sought_ = moment;
    timeline_.approach(moment);
}

std::optional<Stop> Debugger::advance(Ticks until) {
    switch (way_) {
    case Way::forwards: return haltIfStopped(goForwards(until));
    case Way::backwards: return haltIfStopped(goBackwards());
    case Way::seeking:
        return timeline_.replayTowards(sought_) ? std::optional(halt({Reason::arrived})) : std::nullopt;
    default: return lastStop_;
    }
}

std::optional<Stop> Debugger::advanceBy(const std::function<Status()>& runSlice) {
    return way_ != Way::forwards || isInThePast() ? advance() : haltIfStopped(goLive(runSlice));
}

Stop Debugger::complete(const std::function<bool()>& shouldPause) {
    while (!advance())
        if (shouldPause && shouldPause()) return pause();
    return lastStop_;
}

void Debugger::goBackTo(Moment moment) {
    if (moment >= now()) throw UserError("that has not happened yet");
    rewind(moment);
    halt({Reason::arrived});
}

std::optional<Stop> Debugger::haltIfStopped(std::optional<Stop> stop) {
    return stop ? std::optional(halt(*std::move(stop))) : std::nullopt;
}

const Stop& Debugger::halt(Stop stop) {
    if (way_ == Way::seeking) settle();
    if (search_) breakpoints_.restartFrom(present());
    search_.reset();
    way_ = Way::still;
    return lastStop_ = std::move(stop);
}

std::optional<Stop> Debugger::goForwards(Ticks until) {
    const bool wasInThePast = isInThePast();
    const Status status = timeline_.advance(until, stopFinder_.prepare());
    if (stopFinder_.hasStopped) return stopFinder_.stop;
    if (status == Status::report) return meetReport();
    if (wasInThePast && !isInThePast() && foreseenEnd_ && foreseenEnd_->first == now())
        return Stop{.reason = Reason::arrived, .note = foreseenEnd_->second};
    if (status == Status::wantsKey) return Stop{Reason::wantsKey};
    return machine().clock.now >= options_.limit ? std::optional(Stop{Reason::limit}) : std::nullopt;
}

std::optional<Stop> Debugger::goLive(const std::function<Status()>& runSlice) {
    driver().setObserver(stopFinder_.prepare());
    Status status{};
    timeline_.lend([&] { status = runSlice(); });
    if (stopFinder_.hasStopped) return stopFinder_.stop;
    if (status != Status::running && machine().report) return meetReport();
    return status == Status::limit ? std::optional(Stop{Reason::limit}) : std::nullopt;
}

std::optional<Stop> Debugger::goBackwards() {
    if (!search_) return Stop{Reason::startOfHistory};
    std::optional<BackwardSearch::Found> found = search_->advance();
    if (!found) return std::nullopt;
    rewind(found->moment, &search_->copy());
    return std::move(found->stop);
}

Stop Debugger::meetReport() {
    Stop stop{.reason = Reason::ended, .report = machine().report};
    const Moment end = now();
    if (!stop.report->isError() || end <= earliest() || failsAt_ == end) {
        breakpoints_.addChanges(present(), Direction::forwards, stop);
        return stop;
    }
    rewind(end - 1);
    // The code has done its part, and it is the rest of the statement that fails.
    if (isReturningToBasic(machine()))
        rewindTo(goalOf(Motion::back, {}, machine()));
    else if (!isOutsideRom(machine()))
        rewindTo({.isMet = isOutsideRom, .followsCode = true});
    failsAt_ = end;
    stop.reason = Reason::error;
    return stop;
}

void Debugger::rewind(Moment moment, const Playhead* copy) {
    if (moment < earliest()) throw UserError("the history no longer goes back that far");
    timeline_.rewind(moment, copy);
    settle();
}

void Debugger::rewindTo(Goal goal) {
    if (now() <= earliest()) return;
    BreakpointTable none;
    BackwardSearch search(timeline_, none, std::move(goal));
    std::optional<BackwardSearch::Found> found;
    while (!found) found = search.advance();
    rewind(found->moment, &search.copy());
}

void Debugger::settle() {
    breakpoints_.restartFrom(present());
    stopFinder_.seen = boundary();
    failsAt_.reset();
}

const Breakpoint& Debugger::setBreakpoint(Breakpoint wanted) {
    const Breakpoint& point = breakpoints_.set(present(), std::move(wanted));
    if (search_) search_->startAgain();
    return point;
}

void Debugger::removeBreakpoint(int id) {
    breakpoints_.remove(id);
    if (search_) search_->startAgain();
}

void Debugger::leaveStatement() {
    if (isTravelling()) pause();
    const auto& code = machine().machineCode;
    // Machine code may be the whole game, which is too much to undo.
    if (code.isRunning() && code.call->kind != runtime::CodeCall::Kind::interrupt)
        throw UserError("machine code is running: \"step\" runs to its end, and \"back\" goes to before it");
    if (machine().suspension || code.isRunning()) rewindTo(goalOf(Motion::back, {}, machine()));
    if (machine().suspension || code.isRunning()) throw UserError("the history no longer goes back that far");
}

void Debugger::change(Timeline::Act act, std::size_t bytes) {
    if (isTravelling()) pause();
    timeline_.perform(std::move(act), bytes);
    breakpoints_.dropAfter(now());
    breakpoints_.restartFrom(present());
    failsAt_.reset();
}

void Debugger::set(std::string_view target, std::string_view expression) {
    change(editFor(machine(), target, expression), target.size() + expression.size());
}

void Debugger::jump(runtime::Place place) {
    const runtime::Place found = statementAt(machine(), place);
    leaveStatement();
    change([found](Machine& changed) { jumpTo(changed, found); }, 0);
    halt({Reason::jumped});
}

std::vector<Loss> Debugger::reload(const syntax::Program& program, const tape::Preload& parts) {
    if (program.lines.empty()) throw UserError("the file has no lines");
    if (program.dialect != machine().code->program().dialect)
        throw UserError("the file now reads as the other dialect of BASIC: start again, or name the dialect");
    leaveStatement();
    Machine trial = machine();
    std::vector<Loss> losses = swapProgram(trial, program);
    const auto swap = [program, parts](Machine& changed) {
        swapProgram(changed, program);
        putInMemory(changed, parts);
    };
    change(swap, 2 * storedSize(program) + (parts.parts.empty() ? 0 : tape::kMemorySize));
    if (!isMoving() && !machine().report) halt({Reason::jumped});
    return losses;
}

void Debugger::addKeys(const std::deque<screen::Key>& keys) {
    change([keys](Machine& changed) { addScriptedKeys(changed, keys); }, keys.size());
}

void Debugger::dropFuture() {
    if (isTravelling()) pause();
    if (!isInThePast()) return;
    timeline_.dropFuture();
    breakpoints_.dropAfter(now());
}

void Debugger::foresee(const Future& future) {
    timeline_.foresee(future);
    foreseenEnd_ = {future.end.moment, future.note};
}

}  // namespace inkey::debug
