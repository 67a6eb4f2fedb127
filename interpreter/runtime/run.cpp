#include "interpreter/runtime/run.hpp"

#include <algorithm>
#include <utility>

#include "interpreter/program/issue2.hpp"
#include "interpreter/runtime/basic/code.hpp"
#include "interpreter/runtime/basic/warnings.hpp"
#include "interpreter/runtime/executive/boot.hpp"
#include "interpreter/runtime/executive/ending.hpp"
#include "interpreter/runtime/executive/waiting.hpp"
#include "interpreter/runtime/io/channels.hpp"
#include "interpreter/runtime/io/model.hpp"
#include "interpreter/runtime/io/rows.hpp"
#include "interpreter/runtime/io/tape_deck.hpp"
#include "interpreter/runtime/keyboard/keyboard.hpp"
#include "interpreter/runtime/machine_code/calls.hpp"
#include "interpreter/runtime/machine_code/compiled.hpp"
#include "interpreter/runtime/machine_code/running.hpp"
#include "interpreter/runtime/memory/lay_out.hpp"
#include "interpreter/runtime/memory/program_area.hpp"
#include "interpreter/runtime/memory/read_back.hpp"
#include "interpreter/runtime/nodes/poked_arguments.hpp"
#include "interpreter/runtime/play/play.hpp"
#include "interpreter/runtime/snapshot/resuming.hpp"
#include "interpreter/runtime/state/costs.hpp"
#include "interpreter/runtime/state/costs128.hpp"

namespace inkey::runtime {
namespace {

/// The one place where reports are caught.
template <typename Work>
void reportingFailure(Machine& machine, Work work) {
    try {
        work();
    } catch (const Report& report) {
        if (!trapReport(machine, report)) finish(machine, report);
    } catch (const number::Error& error) {
        if (!trapReport(machine, reportOf(error))) finish(machine, reportOf(error));
    } catch (const Restart& kind) {
        finishByRestarting(machine, kind);
    }
}

/// Running off the end shows any report that was POKEd into ERR NR, but jumping past it does not.
ReportCode reportAtEnd(const Machine& machine) {
    const bool jumped = (*machine.code)[machine.current].command == syntax::Command::goTo;
    return jumped ? ReportCode::ok : reportForErrorNumber(machine.memory.byte(sys::kErrNr));
}

/// The steps that end a run never have a cost, so the loop needs no other test for them.
[[gnu::noinline]] std::uint32_t workOutCost(Machine& machine, Index index) {
    const Code& code = *machine.code;
    if (index == code.lost()) fail(ReportCode::statementLost, "the statement to go back to is no longer there");
    const bool isPastLines = machine.programIsInMemory && index < code.end() &&
                             code[index].place.line >= kNoLineFrom && code[index].place.statement == 1;
    if (!code[index].action || isPastLines) fail(reportAtEnd(machine), {});
    Ticks ticks = code[index].staticCost.fixed + code[index].staticCost.searchCost(machine.variables);
    if (machine.spectrum128.runsBasic128) ticks += cost128::ofStatement(code[index].command);
    return machine.statementCosts[index] = static_cast<std::uint32_t>(std::clamp<Ticks>(ticks, 1, UINT32_MAX));
}

/// Runs statements until the deadline, which a statement brings forward if it waits or replaces the code.
/// Gives false if the observer stopped it. Only a careful run has an observer, or obeys a POKEd DEFADD.
template <bool isCareful>
[[gnu::noinline]] bool runStatements(Machine& machine, Observer* observer) {
    const std::shared_ptr<const Code> code = machine.code;
    const Action* const* const actions = code->quickActions().data();
    const QuickJump* const jumps = code->quickJumps().data();
    const std::uint32_t* const statementCosts = machine.statementCosts.data();
    const BoundStatement* const single = code->steps().data();
    const bool rebinds = isCareful && hasPokedArguments(machine);
    std::size_t index = machine.next;
    while (machine.clock.now < machine.deadline) {
        Ticks ticks = statementCosts[index];
        if (ticks == 0) [[unlikely]]
            ticks = workOutCost(machine, index);
        if (isCareful && observer) {
            machine.next = index;
            if (observer->stopBefore(machine)) return false;
        }
        machine.clock.now += ticks;
        machine.current = index;
        ++machine.statements;
        if constexpr (isCareful)
            index = rebinds ? runCurrent(machine) : single[index].action->run(machine, index);
        else if (const Action* action = actions[index]) [[likely]]
            index = action->run(machine, index);
        else
            index = jumps[index].run(machine, index);
    }
    machine.next = index;
    return true;
}

void resumeStatement(Machine& machine) {
    const std::shared_ptr<const Code> code = machine.code;
    Suspension suspension = *std::exchange(machine.suspension, std::nullopt);
    machine.next = (*code)[machine.current].action->resume(machine, suspension);
}

/// Starts any machine code that is due to run behind BASIC.
void beginBackgroundCode(Machine& machine) {
    if (machine.machineCode.isRunning()) return;
    // PLAY keeps the interrupt off for as long as it lasts.
    const bool isHeard = hasOwnInterrupt(machine) && !machine.spectrum128.playing.tune;
    if (isHeard && machine.clock.now >= machine.nextInterrupt())
        beginInterrupt(machine);
    else if (!machine.machineCode.channelText.empty())
        beginChannelOutput(machine);
}

/// Machine code may have changed the program or ordered a jump, and both wait for the statement to end.
void finishStatement(Machine& machine) {
    followProgramChange(machine);
    if (const std::optional<Index> ordered = takeOrderedJump(machine)) machine.next = *ordered;
}

Stop runSlice(Machine& machine, Ticks until, Observer* observer, bool finishesFrame) {
    for (;;) {
        beginBackgroundCode(machine);
        if (machine.machineCode.isRunning()) noteEvent(machine, event::kMachineCode);
        if (const std::optional<Ticks> at = machine.outputs.eventAt)
            until = std::min(until, finishesFrame ? (*at / kTicksPerFrame + 1) * kTicksPerFrame : 0);
        if (machine.machineCode.isRunning()) {
            if (const std::optional<Stop> stop = runMachineCode(machine, until, observer)) return *stop;
            continue;
        }
        const bool isInterrupted = hasOwnInterrupt(machine) && machine.nextInterrupt() > machine.clock.now;
        const Ticks deadline = isInterrupted ? std::min(until, machine.nextInterrupt()) : until;
        if (machine.suspension) {
            if (const std::optional<Stop> stop = serveWait(machine, deadline)) return *stop;
            if (machine.suspension->isOver) resumeStatement(machine);
            continue;
        }
        finishStatement(machine);
        if (machine.clock.now >= until) return Stop::budget;
        machine.deadline = deadline;
        const bool isCareful = observer || hasPokedArguments(machine);
        if (!(isCareful ? runStatements<true> : runStatements<false>)(machine, observer)) return Stop::observer;
    }
}

/// An interrupt routine, such as one that plays a tune, goes on while BASIC waits for a key.
void idleWithInterrupts(Machine& machine, Ticks until) {
    while (machine.clock.now < until && machine.suspension &&
           (machine.machineCode.isRunning() || hasOwnInterrupt(machine))) {
        if (!machine.machineCode.isRunning())
            machine.clock.wait(std::clamp(machine.nextInterrupt(), machine.clock.now, until) - machine.clock.now);
        beginBackgroundCode(machine);
        if (runMachineCode(machine, until, nullptr)) return;
    }
}

void offerIssue2(Machine& machine) {
    if (machine.settings.model != syntax::Model::automatic || machine.is128K || !hasRomFaults(machine)) return;
    if (const std::optional<program::StepIndex> step = program::findIssue2Keys(machine.code->outline()))
        machine.outputs.warnings.push_back({static_cast<Index>(*step),
                                            "these keys are tested for what only an early 48K gives, such as 254 "
                                            "and not 190: try --model issue2"});
}

}  // namespace

Machine powerOn(const Settings& settings) {
    Machine machine{.settings = settings};
    restart(machine, {.fromCold = true});
    machine.memory.setWord(sys::kSeed, settings.seed);
    machine.clock = {};
    machine.report.emplace();
    return machine;
}

void start(Machine& machine, const tape::LoadedProgram& loaded) {
    // Whatever loading adds to the clock is taken off again.
    const auto startTime = [&machine, began = machine.clock.now] {
        return began + (machine.spectrum128.runsBasic128 ? 0 : cost::kStart);
    };
    machine.report.reset();
    machine.suspension.reset();
    machine.machineCode.call.reset();
    machine.machineCode.compiled.reset();
    machine.evaluation = {};
    machine.goSubs.clear();
    machine.tape = std::make_shared<const tape::Tape>(loaded.restOfTape);
    machine.tapePosition = 0;
    if (loaded.program.dialect != syntax::Dialect::sinclair) machine.settings.limitTo48K = false;
    if (loaded.model != syntax::Model::automatic) machine.settings.model = loaded.model;
    reportingFailure(machine, [&] {
        if (loaded.preload.lowestAboveBasic()) {
            loadProgram(machine, {}, {});
            clear(machine, static_cast<int>(loaded.preload.ramtop()));
        }
        loadProgram(machine, loaded.program, loaded.autostart ? loaded.variables : "");
        keepStoredLines(machine, loaded.storedLines);
        putInMemory(machine, loaded.preload);
        machine.next = machine.code->jumpTo(loaded.autostart.value_or(0)).to;
        if (loaded.compiled) return beginCompiled(machine, loaded.compiled);
        if (!loaded.snapshot) return;
        takeBackInterrupts(machine, startTime());  // Before FRAMES becomes the snapshot's.
        resumeSnapshot(machine, *loaded.snapshot);
    });
    offerIssue2(machine);
    machine.clock.now = startTime();
    takeBackInterrupts(machine, machine.clock.now);
    refreshSystemVariables(machine);
}

void startCommand(Machine& machine, std::string text) {
    chooseModel(machine, machine.code->program(), text);
    replaceCommand(machine, std::move(text));
    clearLowerScreen(machine);
    restartScrollCount(machine.memory, positionAt(machine.memory, sys::kSPosn).line);
    machine.memory.setByte(sys::kErrNr, 0xFF);
    machine.report.reset();
    machine.next = machine.code->direct();
}

Stop run(Machine& machine, Ticks until, Observer* observer, StopAt stopAt) {
    machine.stopsAt = stopAt.events;
    machine.outputs.eventAt.reset();
    std::optional<Stop> stop;
    while (!stop && !machine.report)
        reportingFailure(machine, [&] { stop = runSlice(machine, until, observer, stopAt.finishesFrame); });
    machine.deadline = machine.stopsAt = 0;
    if (!machine.evaluation.isPaused) machine.evaluation = {};
    refreshSystemVariables(machine);
    return stop.value_or(Stop::report);
}

void idle(Machine& machine, Ticks until) {
    if (hasOwnInterrupt(machine) || machine.machineCode.isBusy()) {
        reportingFailure(machine, [&] { idleWithInterrupts(machine, until); });
        machine.deadline = 0;
        // The routine may have ended the wait, and then it is for run() to go on.
        if (!machine.report && (machine.machineCode.isRunning() || !machine.suspension)) return catchUp(machine);
    }
    if (until > machine.clock.now) machine.clock.wait(until - machine.clock.now);
    catchUp(machine);
}

void pressBreak(Machine& machine) {
    using Wait = Suspension::Wait;
    if (machine.report) return;
    leaveMachineCode(machine);
    const Wait wait = machine.suspension ? machine.suspension->wait : Wait::pause;
    if (wait == Wait::line) return finish(machine, {ReportCode::stopInInput});
    if (wait != Wait::pause && wait != Wait::expression) return finish(machine, {ReportCode::breakRepeats});
    if ((machine.suspension && wait == Wait::pause) || stopPlaying(machine)) machine.next = machine.current + 1;
    finish(machine, {ReportCode::breakIntoProgram});
}

Outputs takeOutputs(Machine& machine) {
    machine.outputs.soundWrites = std::exchange(machine.soundWrites, {});
    return std::exchange(machine.outputs, {});
}

}  // namespace inkey::runtime
