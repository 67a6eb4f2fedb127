#include "interpreter/debug/debugger.hpp"

#include <algorithm>

#include "interpreter/debug/backward_search.hpp"
#include "interpreter/debug/edits.hpp"
#include "interpreter/debug/inspect.hpp"
#include "interpreter/debug/values.hpp"
#include "interpreter/driver/describe.hpp"
#include "interpreter/runtime/code.hpp"

namespace inkey::debug {
namespace {

using driver::Status;
using runtime::Machine;
using runtime::Place;
using runtime::Ticks;

Timeline::Act actOf(const driver::Input& input) {
    return [input](Machine& machine) { driver::apply(machine, input); };
}

Goal goalOf(Motion motion, std::optional<Place> place, const Machine& from) {
    const std::size_t depth = from.goSubs.size();
    switch (motion) {
    case Motion::step:
    case Motion::back: return [](const Machine&) { return true; };
    case Motion::next:
    case Motion::reverseNext: return [depth](const Machine& machine) { return machine.goSubs.size() <= depth; };
    case Motion::finish:
    case Motion::reverseFinish:
        if (depth == 0) throw UserError("the program is not in a subroutine");
        return [depth](const Machine& machine) { return machine.goSubs.size() < depth; };
    case Motion::until:
        if (place)
            return [wanted = (*from.code)[stepAt(from, *place)].place](const Machine& machine) {
                return (*machine.code)[machine.next].place == wanted;
            };
        return [depth, step = currentStep(from)](const Machine& machine) {
            return machine.goSubs.size() < depth || (machine.goSubs.size() == depth && machine.next > step);
        };
    default: return {};
    }
}

/// The statement that a motion starts at is not where it ends.
Goal beyond(const Playhead& start, Goal goal) {
    if (!goal || start.state != RunState::boundary) return goal;
    return [from = start.moment(), goal = std::move(goal)](const Machine& machine) {
        return machine.statements > from && goal(machine);
    };
}

}  // namespace

class Debugger::State {
public:
    State(Machine started, tape::TapeStore& tapes, Options chosen)
        : options(std::move(chosen)),
          timeline(std::move(started),
                   {.serveTape = driver::tapesFrom(tapes), .limit = options.limit, .onOutputs = options.onOutputs},
                   options.historyBytes),
          traps(options.onLog) {}

    Machine& machine() { return timeline.present().machine; }

    void begin(Motion motion, std::optional<Place> place) {
        Goal goal = goalOf(motion, place, machine());
        if (search) halt({Reason::paused});
        isMoving = true;
        timeline.driver().restartIdleWatch();
        isGoingBack = goesBack(motion);
        if (isGoingBack) {
            if (machine().statements > timeline.history().earliest())
                search.emplace(timeline, traps, std::move(goal));
            return;
        }
        const bool isExcused =
            lastStop.reason == Reason::entry && !(motion == Motion::resume && options.breaksAtEntry);
        stopFinder.excused = isExcused ? std::optional(machine().statements) : std::nullopt;
        stopFinder.goal = beyond(timeline.present(), std::move(goal));
    }

    std::optional<Stop> goForwards(Ticks until) {
        const Status status = timeline.advance(until, stopFinder.prepare(), options.attended);
        if (stopFinder.hasStopped) return stopFinder.stop;
        if (status == Status::report) return meetReport();
        if (status == Status::wantsKey && !options.attended) return Stop{Reason::wantsKey};
        if (status == Status::wantsKey && until != runtime::kForever) timeline.driver().idle(until);
        return machine().clock.now >= options.limit ? std::optional(Stop{Reason::limit}) : std::nullopt;
    }

    std::optional<Stop> goLive(const std::function<Status()>& runSlice) {
        timeline.driver().setObserver(stopFinder.prepare());
        Status status{};
        timeline.lend([&] { status = runSlice(); });
        if (stopFinder.hasStopped) return stopFinder.stop;
        if (status != Status::running && machine().report) return meetReport();
        return status == Status::limit ? std::optional(Stop{Reason::limit}) : std::nullopt;
    }

    std::optional<Stop> goBackwards() {
        if (!search) return Stop{Reason::startOfHistory};
        std::optional<BackwardSearch::Found> found = search->advance();
        if (!found) return std::nullopt;
        rewind(found->moment, &search->copy());
        return std::move(found->stop);
    }

    void rewind(Moment moment, const Playhead* copy = nullptr) {
        timeline.rewind(moment, copy);
        traps.restartFrom(machine());
        stopFinder.seen = machine().statements;
        failsAt.reset();
    }

    void change(Timeline::Act act, std::size_t bytes) {
        if (search) halt({Reason::paused});
        timeline.perform(std::move(act), bytes);
        traps.dropAfter(machine().statements);
        traps.restartFrom(machine());
        failsAt.reset();
    }

    const Stop& halt(Stop stop) {
        if (search) traps.restartFrom(machine());
        search.reset();
        isMoving = false;
        return lastStop = std::move(stop);
    }

    Options options;
    Timeline timeline;
    Traps traps;
    StopFinder stopFinder{traps};
    std::optional<BackwardSearch> search;
    Stop lastStop;
    bool isMoving = false;
    bool isGoingBack = false;
    std::optional<Moment> failsAt;  ///< The user has been told that the statement which starts then fails.

private:
    Stop meetReport() {
        Stop stop{.reason = Reason::ended, .report = machine().report};
        const Moment last = machine().statements - 1;
        const bool canGoBack = machine().statements > timeline.history().earliest();
        if (!stop.report->isError() || !canGoBack || failsAt == last) {
            traps.addChanges(machine(), Direction::forwards, stop);
            return stop;
        }
        rewind(last);
        failsAt = last;
        stop.reason = Reason::error;
        return stop;
    }
};

Debugger::Debugger(Machine machine, tape::TapeStore& tapes, Options options)
    : state_(std::make_unique<State>(std::move(machine), tapes, std::move(options))) {}

Debugger::~Debugger() = default;

const Machine& Debugger::machine() const { return state_->machine(); }
const Stop& Debugger::lastStop() const { return state_->lastStop; }
bool Debugger::isMoving() const { return state_->isMoving; }
bool Debugger::isInThePast() const { return state_->timeline.isInThePast(); }
std::size_t Debugger::historyBytes() const { return state_->timeline.history().bytes(); }
std::uint64_t Debugger::hits(int id) const { return state_->traps.hits(id); }

void Debugger::begin(Motion motion, std::optional<Place> place) { state_->begin(motion, place); }

std::optional<Stop> Debugger::advance(Ticks until) {
    if (!isMoving()) return lastStop();
    std::optional<Stop> stop = state_->isGoingBack ? state_->goBackwards() : state_->goForwards(until);
    if (!stop) return std::nullopt;
    return state_->halt(*std::move(stop));
}

driver::Driver& Debugger::driver() { return state_->timeline.driver(); }

std::optional<Stop> Debugger::advanceBy(const std::function<Status()>& runSlice) {
    if (!isMoving() || state_->isGoingBack || isInThePast()) return advance();
    std::optional<Stop> stop = state_->goLive(runSlice);
    if (!stop) return std::nullopt;
    return state_->halt(*std::move(stop));
}

Stop Debugger::pause() { return isMoving() ? state_->halt({Reason::paused}) : lastStop(); }

Stop Debugger::move(Motion motion, std::optional<Place> place, const std::function<bool()>& shouldPause) {
    begin(motion, place);
    while (!advance())
        if (shouldPause && shouldPause()) return pause();
    return lastStop();
}

Stop Debugger::goBackTo(Moment moment) {
    if (moment >= machine().statements) throw UserError("that has not happened yet");
    if (moment < state_->timeline.history().earliest()) throw UserError("the history no longer goes back that far");
    state_->rewind(moment);
    return state_->halt({Reason::arrived});
}

runtime::Index Debugger::check(const Breakpoint& breakpoint) const {
    Traps({}).set(machine(), std::vector{breakpoint});
    return stepAt(machine(), breakpoint.where);
}

void Debugger::check(const Watchpoint& watchpoint) const {
    Traps({}).set(state_->machine(), std::vector{watchpoint});
}

void Debugger::setBreakpoints(const std::vector<Breakpoint>& breakpoints) {
    state_->traps.set(machine(), breakpoints);
    if (state_->search) state_->search->startAgain();
}

void Debugger::setWatchpoints(const std::vector<Watchpoint>& watchpoints) {
    state_->traps.set(state_->machine(), watchpoints);
    if (state_->search) state_->search->startAgain();
}

void Debugger::setTrace(std::function<void(const Machine&)> trace) { state_->stopFinder.trace = std::move(trace); }

std::string Debugger::evaluate(std::string_view expression) const {
    if (const std::optional<Field> field = systemVariableOf(machine(), expression))
        return std::to_string(field->read(machine().memory));
    const runtime::Variable* variable = findVariable(machine(), expression);
    if (variable && variable->isArray()) return show(*variable).value;
    return driver::valueAsText(valueOf(machine(), expression));
}

void Debugger::set(std::string_view target, std::string_view expression) {
    state_->change(editFor(machine(), target, expression), target.size() + expression.size());
}

void Debugger::addKeys(const std::deque<screen::Key>& keys) {
    state_->change([keys](Machine& machine) { addScriptedKeys(machine, keys); }, keys.size());
}

void Debugger::input(const driver::Input& input) {
    if (isInThePast() || state_->search || machine().report) return;
    state_->timeline.perform(actOf(input));
}

}  // namespace inkey::debug
