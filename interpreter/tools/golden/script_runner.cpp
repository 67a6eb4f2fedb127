#include "interpreter/tools/golden/script_runner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "interpreter/driver/input.hpp"
#include "interpreter/driver/messages.hpp"
#include "interpreter/runtime/executive/ending.hpp"
#include "interpreter/syntax/listing.hpp"
#include "interpreter/syntax/wording.hpp"
#include "interpreter/tools/golden/difference.hpp"
#include "interpreter/tools/golden/script_expressions.hpp"

namespace inkey::golden {
namespace {

std::string describe(const Sought& sought) {
    std::string text = syntax::inQuotes(syntax::printable(sought.codes));
    if (!sought.cell) return text;
    return fmt::format("{} at {},{}", text, *sought.cell / screen::kColumns, *sought.cell % screen::kColumns);
}

class ScriptRunner {
public:
    ScriptRunner(const Script& script, const TestSetup& setup)
        : script_(script), setup_(setup), scripted_(script, setup), machine_(scripted_.machine()) {}

    Snapshots run() {
        for (const ScriptStep& step : script_.steps) {
            line_ = step.line;
            try {
                carryOut(step);
            } catch (const std::logic_error& error) {
                fail(error.what());
            }
        }
        requireNoUnseenError();
        if (setup_.witness) setup_.witness->noteEnd(machine_);
        return std::move(snapshots_);
    }

    Snapshots runAlone() {
        const Status status = scripted_.untilFinished();
        if (status == Status::limit)
            fail(fmt::format("the screen never settles: {}. Give it a script that says when to take a snapshot",
                             whyItStopped(status)));
        Snapshot snapshot = snapshotOf(machine_);
        snapshot.name = "end";
        snapshot.events = scripted_.takeEvents();
        snapshot.report = status == Status::report     ? machine_.report->text()
                          : status == Status::wantsKey ? "none: waiting for a key"
                                                       : "none: still running";
        return {std::move(snapshot)};
    }

private:
    void carryOut(const ScriptStep& step) {
        using enum ScriptStep::Kind;
        using InputKind = driver::Input::Kind;
        switch (step.kind) {
        case press: return pressKeys(step.keys);
        case pressUntil: return pressUntilShown(step);
        case hold: return holdKeys(step);
        case down: return scripted_.give(InputKind::press, step.keys);
        case up: return scripted_.give(InputKind::release, step.keys);
        case send: return scripted_.give(InputKind::type, step.keys);
        case joystick: return scripted_.give(InputKind::joystick, {static_cast<std::uint8_t>(step.amount)});
        case breakKey: return scripted_.give(InputKind::breakKey, {0});
        case restart: return startAgain();
        case let: return assign(step.text);
        case at: return passTimeUntil(step.amount);
        case waitTime: return waitFor(step.amount);
        case waitText: return waitForText(step.sought);
        case waitReady: return script_.isPatient ? void(settled()) : waitUntilReady();
        case snapshot: return takeSnapshot(step.text);
        case expectText: return checkText(step.sought, true);
        case expectNoText: return checkText(step.sought, false);
        case expectReport:
            return checkReport(setup_.rewritten.movesStatements ? withoutPlace(step.text) : step.text);
        case expectValue: return requireTrue(settled(), step.text, setup_.rewritten.names);
        case expectNoError: return checkNoError();
        case expectNoLeak: return checkNoLeak();
        }
    }

    void pressKeys(const std::vector<screen::Key>& keys) {
        const std::size_t atOnce = script_.isPatient ? 1 : keys.size();
        for (std::size_t given = atOnce; given <= keys.size(); given += atOnce) {
            if (script_.isPatient) settled();
            const Status status = scripted_.press({keys.data() + given - atOnce, keys.data() + given});
            if (status != Status::observer)
                fail(fmt::format("key {} of {} was never taken: {}", given - scriptedKeys(machine_).size() + 1,
                                 keys.size(), whyItStopped(status)));
            isBusy_ = true;
        }
    }

    void pressUntilShown(const ScriptStep& step) {
        const std::string sought = describe(step.sought);
        // Text that is left from before the last key says nothing about what the key did.
        if (shows(machine_, step.sought)) settled();
        for (std::size_t pressed = 0;; ++pressed) {
            Status status = isBusy_ ? scripted_.untilReadyOrShown(step.sought) : Status::observer;
            if (shows(machine_, step.sought)) return;
            if (pressed == kMostKeysUntil) fail(fmt::format("{} has not appeared after {} keys", sought, pressed));
            if (status != Status::limit) status = scripted_.press({step.keys[pressed % step.keys.size()]});
            if (status != Status::observer && !shows(machine_, step.sought))
                fail(fmt::format("{} never appeared: {}", sought, whyItStopped(status)));
            isBusy_ = true;
        }
    }

    void holdKeys(const ScriptStep& step) {
        if (settled().report) fail("the keys were never taken: " + whyItStopped(Status::report));
        scripted_.give(driver::Input::Kind::press, step.keys);
        passTime(step.amount);
        scripted_.give(driver::Input::Kind::release, step.keys);
    }

    void assign(const std::string& assignment) {
        const Deed deed{Deed::Kind::assignment, assignment, setup_.rewritten.names};
        // A witness is told only of one that can be done.
        runtime::Machine trial = settled();
        deed(trial);
        scripted_.perform(deed);
    }

    void startAgain() {
        settled();
        requireNoUnseenError();
        scripted_.restart();
        isBusy_ = true;
        reportWasSeen_ = false;
    }

    void passTimeUntil(runtime::Ticks time) {
        scripted_.untilTime(time);
        isBusy_ = false;
    }

    /// An exact time may fall in a long calculation, but a wait does not leave one half done.
    void passTime(runtime::Ticks length) {
        passTimeUntil(machine_.clock.now + length);
        if (scripted_.untilWorkedOut() == Status::limit)
            fail("a statement never ended: " + whyItStopped(Status::limit));
        isBusy_ = script_.isPatient;
    }

    void waitFor(runtime::Ticks length) {
        if (script_.isPatient) settled();
        passTime(length);
    }

    void waitForText(const Sought& sought) {
        // Text that is left from before the last key says nothing about what the key did.
        if (shows(machine_, sought)) settled();
        if (const Status status = scripted_.untilShown(sought); status != Status::observer)
            fail(fmt::format("{} never appeared: {}", describe(sought), whyItStopped(status)));
        isBusy_ = false;
    }

    void waitUntilReady(std::string_view advice = ". Wait for some text, or for a time") {
        if (scripted_.untilReady() == Status::limit)
            fail(fmt::format("the program never ended or asked for a key: {}{}", whyItStopped(Status::limit),
                             advice));
        isBusy_ = false;
    }

    runtime::Machine& settled() {
        if (isBusy_) waitUntilReady();
        return machine_;
    }

    void takeSnapshot(const std::string& name) {
        snapshots_.push_back(placelessSnapshot(settled(), name));
        snapshots_.back().events = scripted_.takeEvents();
        reportWasSeen_ = machine_.report.has_value();
    }

    void checkText(const Sought& sought, bool wanted) {
        settled();
        if (shows(machine_, sought) != wanted)
            fail(fmt::format("{} is {}on the screen{}", describe(sought), wanted ? "not " : "",
                             machine_.report ? ", and " + whyItStopped(Status::report) : ""));
    }

    void checkReport(const std::string& wanted) {
        const Status status = scripted_.untilReport();
        // "10:1" must not match "10:12".
        const auto isFollowedBy = [&](char next) {
            return (machine_.report->text() + ' ').starts_with(wanted + next);
        };
        if (status != Status::report || !(isFollowedBy(' ') || isFollowedBy(',') || isFollowedBy(':')))
            fail(fmt::format("expected report {}, but {}", wanted, whyItStopped(status)));
        reportWasSeen_ = true;
        isBusy_ = false;
    }

    void checkNoError() {
        if (isBusy_) waitUntilReady("");
        if (machine_.report && machine_.report->isError()) fail(whyItStopped(Status::report));
    }

    void checkNoLeak() {
        const std::optional<std::size_t> repeated = firstRepeatedCall(settled());
        if (!repeated) return;
        const runtime::Index call = machine_.goSubs[*repeated];
        const runtime::Place place = (*machine_.code)[call].place;
        fail(fmt::format("the GO SUB at {}:{} has been obeyed {} times with no RETURN", place.line, place.statement,
                         std::ranges::count(machine_.goSubs, call)));
    }

    void requireNoUnseenError() const {
        if (machine_.report && machine_.report->isError() && !reportWasSeen_)
            fail("the script does not expect a report, but " + whyItStopped(Status::report));
    }

    std::string whyItStopped(Status status) const {
        const runtime::Place place = (*machine_.code)[machine_.current].place;
        if (status == Status::wantsKey)
            return fmt::format("the program is waiting for a key at {}:{}", place.line, place.statement);
        if (status == Status::limit)
            return fmt::format("the program was still running, at {}:{}, after {:g} seconds of Spectrum time",
                               place.line, place.statement, runtime::toSeconds(script_.timeout));
        const source::Diagnostic report = driver::diagnoseReport(setup_.loaded, machine_);
        const std::string where = report.line == 0 ? "" : fmt::format(" ({}:{})", report.file, report.line);
        return fmt::format("the program ended with {}{}", report.message, where);
    }

    [[noreturn]] void fail(const std::string& cause) const {
        if (setup_.witness) setup_.witness->noteEnd(machine_);
        throw StepFailure(line_, cause, snapshotOf(machine_), script_.seed);
    }

    const Script& script_;
    const TestSetup& setup_;
    ScriptedMachine scripted_;
    runtime::Machine& machine_;
    Snapshots snapshots_;
    int line_ = 0;
    /// The program has just started or been given a key, so a check must let it finish first.
    bool isBusy_ = true;
    bool reportWasSeen_ = false;
};

}  // namespace

Snapshots runScript(const Script& script, const TestSetup& setup) {
    if (script.moreSeeds == 0) return ScriptRunner(script, setup).run();
    Snapshots all;
    Script single = script;
    for (int more = 0; more <= script.moreSeeds; ++more, ++single.seed) {
        try {
            for (Snapshot& snapshot : ScriptRunner(single, setup).run())
                all.emplace_back(std::move(snapshot)).name += fmt::format(", seed {}", single.seed);
        } catch (const StepFailure& failure) {
            throw StepFailure(failure.line(), fmt::format("with seed {}, {}", single.seed, failure.what()),
                              failure.screen(), single.seed);
        }
    }
    return all;
}

SnapshotSource sourceOf(const Script& script, std::size_t snapshot) {
    std::vector<std::size_t> steps;
    for (std::size_t at = 0; at < script.steps.size(); ++at)
        if (script.steps[at].kind == ScriptStep::Kind::snapshot) steps.push_back(at);
    return {steps[snapshot % steps.size()], static_cast<std::uint16_t>(script.seed + snapshot / steps.size())};
}

std::optional<std::uint16_t> failingSeed(const Script& script, const TestSetup& setup) {
    try {
        if (script.moreSeeds != 0) runScript(script, setup);
        return std::nullopt;
    } catch (const StepFailure& failure) {
        return failure.seed();
    }
}

std::optional<LineError> cutAtMismatch(Script& script, const TestSetup& setup, const Snapshots& expected,
                                       std::string_view goldenName) {
    Snapshots actual;
    try {
        actual = comparedWith(expected, runScript(script, setup), script.kept);
    } catch (const StepFailure&) {
        // It is met again in the play.
    }
    for (std::size_t at = 0; at < actual.size(); ++at) {
        const auto same = std::ranges::find(expected, actual[at].name, &Snapshot::name);
        if (same == expected.end() || *same == actual[at]) continue;
        const SnapshotSource source = sourceOf(script, at);
        script.seed = source.seed;
        script.steps.resize(source.step + 1);
        return LineError(script.steps.back().line, whyItFails({&*same, &actual[at]}, goldenName));
    }
    return std::nullopt;
}

std::optional<std::size_t> firstRepeatedCall(const runtime::Machine& machine) {
    std::unordered_map<runtime::Index, std::size_t> firstAt;
    for (std::size_t at = 0; at < machine.goSubs.size(); ++at)
        if (const auto [entry, isNew] = firstAt.try_emplace(machine.goSubs[at], at); !isNew) return entry->second;
    return std::nullopt;
}

Snapshots runWithoutScript(const TestSetup& setup) { return ScriptRunner({}, setup).runAlone(); }

Snapshot placelessSnapshot(const runtime::Machine& machine, std::string name) {
    std::string report = "none";
    std::optional<runtime::Machine> reworded;
    if (machine.report) {
        report = fmt::format("{} {}", static_cast<char>(machine.report->code), messageOf(machine.report->code));
        // NEW shows no report.
        if (!machine.report->place.isDirect()) runtime::showMessage(reworded.emplace(machine), report);
    }
    Snapshot snapshot = snapshotOf(reworded ? *reworded : machine);
    snapshot.name = std::move(name);
    snapshot.report = std::move(report);
    return snapshot;
}

}  // namespace inkey::golden
