#include "interpreter/debug/debugger.hpp"

#include <algorithm>

#include "interpreter/debug/backward_search.hpp"
#include "interpreter/debug/edits.hpp"
#include "interpreter/debug/inspect.hpp"
#include "interpreter/debug/values.hpp"
#include "interpreter/runtime/code.hpp"
#include "interpreter/session/describe.hpp"
#include "interpreter/session/live.hpp"
#include "interpreter/session/unattended.hpp"

namespace inkey::debug {
namespace {

using runtime::Machine;
using runtime::Place;
using runtime::Ticks;

Timeline::Act actOf(const session::Input& input) {
    return [input](Machine& machine) { session::apply(machine, input); };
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
          timeline(std::move(started), tapes, options.historyBytes),
          traps(options.onLog) {}

    Machine& machine() { return timeline.present().machine; }

    void begin(Motion motion, std::optional<Place> place) {
        Goal goal = goalOf(motion, place, machine());
        if (search) halt({Reason::paused});
        isMoving = true;
        idleWatch = {};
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
        const bool isReplay = timeline.isInThePast();
        const runtime::Stop stop = timeline.advance(std::min(until, options.limit), stopFinder.prepare());
        runtime::Outputs outputs = runtime::takeOutputs(machine());
        if (!isReplay && options.onOutputs) options.onOutputs(std::move(outputs));

        if (stopFinder.hasStopped) return stopFinder.stop;
        if (stop == runtime::Stop::report) return meetReport();
        if (stop == runtime::Stop::wantsKey && !options.attended) return Stop{Reason::wantsKey};
        if (stop == runtime::Stop::wantsKey && until != runtime::kForever) runtime::idle(machine(), until);
        if (!options.attended && !isReplay && idleWatch.hasGivenUp(machine())) return Stop{Reason::wantsKey};
        if (machine().clock.now >= options.limit) return Stop{Reason::limit};
        return std::nullopt;
    }

    std::optional<Stop> goLive(session::Live& live) {
        live.setObserver(stopFinder.prepare());
        session::LiveStop stop{};
        timeline.lend([&] { stop = live.step(); });
        if (stopFinder.hasStopped) return stopFinder.stop;
        if (stop != session::LiveStop::running && machine().report) return meetReport();
        return stop == session::LiveStop::limit ? std::optional(Stop{Reason::limit}) : std::nullopt;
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
    session::IdleWatch idleWatch;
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
        const std::optional<Reason> cutShort = whyCutShort();
        rewind(last);
        if (cutShort) {
            timeline.dropFuture();
            return {*cutShort};
        }
        failsAt = last;
        stop.reason = Reason::error;
        return stop;
    }

    /// A statement that is deep in FN is stopped from outside with report L.
    std::optional<Reason> whyCutShort() {
        const Machine& stopped = machine();
        if (stopped.report->code != runtime::ReportCode::breakIntoProgram) return std::nullopt;
        if (stopped.settings.abandon && *stopped.settings.abandon) return Reason::paused;
        return session::outcomeOfReport(stopped) == session::Outcome::limit ? std::optional(Reason::limit)
                                                                            : std::nullopt;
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

std::unique_ptr<session::Live> Debugger::liveOn(screen::Console& console, std::string name, session::Speed speed) {
    Timeline& timeline = state_->timeline;
    const auto expect = [&timeline](const Machine&, const session::Input& input) { timeline.expect(actOf(input)); };
    return std::make_unique<session::Live>(
        state_->machine(), console,
        session::LiveOptions{.tapes = timeline.tapes(),
                             .name = std::move(name),
                             .speed = speed,
                             .limit = state_->options.limit,
                             .onOutputs = state_->options.onOutputs,
                             .onInput = expect,
                             .serveTape = [&timeline](Machine&) { timeline.serveTape(); }});
}

std::optional<Stop> Debugger::advance(session::Live& live) {
    if (!isMoving() || state_->isGoingBack || isInThePast()) return advance();
    std::optional<Stop> stop = state_->goLive(live);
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
    return session::valueAsText(valueOf(machine(), expression));
}

void Debugger::set(std::string_view target, std::string_view expression) {
    state_->change(editFor(machine(), target, expression), target.size() + expression.size());
}

void Debugger::addKeys(const std::deque<screen::Key>& keys) {
    const auto add = [keys](Machine& machine) {
        std::ranges::copy(keys, std::back_inserter(machine.keyboard.script));
    };
    state_->change(add, keys.size());
}

void Debugger::input(const session::Input& input) {
    if (isInThePast() || state_->search || machine().report) return;
    state_->timeline.perform(actOf(input));
}

}  // namespace inkey::debug
