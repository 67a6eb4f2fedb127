#include "interpreter/tools/explore/write_up.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "interpreter/driver/describe.hpp"
#include "interpreter/driver/messages.hpp"
#include "interpreter/program/uses.hpp"
#include "interpreter/tools/golden/golden_file.hpp"
#include "interpreter/tools/golden/script_runner.hpp"

namespace inkey::explore {
namespace {

constexpr std::size_t kMostSnapshotsOnTheWay = 4;

class StepNoter final : public runtime::Observer {
public:
    StepNoter(const Survey& survey, Replay& replay) : survey_(survey), replay_(replay) {
        replay.lastRun.resize(survey.outline.end());
    }

    bool stopBefore(runtime::Machine& machine) override {
        if (machine.code != code_) isFirstProgram_ = layoutOf(*(code_ = machine.code)) == survey_.layout;
        if (isFirstProgram_ && survey_.counts(machine.next)) replay_.lastRun[machine.next] = machine.statements + 1;
        return false;
    }

private:
    const Survey& survey_;
    Replay& replay_;
    std::shared_ptr<const runtime::Code> code_;
    bool isFirstProgram_ = false;
};

/// Plays it once more, and shows `look` the start and each move. Gives the script's settings.
template <typename Look>
golden::Script settingsAfter(Player& player, const Heading& heading, Play play, Look look) {
    player.manner.seesLoopsOut = true;
    golden::Script settings = heading.settings;
    settings.seed = play.seed;
    settings.isPatient = true;
    for (std::size_t made = 0; made <= play.moves.size(); ++made) {
        const Outcome* outcome = made == 0 ? &player.begin(play.seed) : player.make(play.moves[made - 1]);
        if (outcome == nullptr) break;
        if (outcome->end <= Outcome::End::ended && outcome->took > settings.timeout / 2)
            settings.timeout = 2 * Player::kLongestWait;
        look(made, *outcome);
    }
    return settings;
}

std::string messageFor(const Fault& fault, const Heading& heading, const runtime::Machine& machine) {
    const runtime::Place place = (*machine.code)[fault.step].place;
    const std::string at = fmt::format("at {}:{}", place.line, place.statement);
    switch (fault.kind) {
    case Fault::Kind::error: return driver::reportLine(*machine.report);
    case Fault::Kind::endless: return "the loop " + at + " never ends, and never looks at the keys";
    case Fault::Kind::leak: return "the GO SUB " + at + " is left with no RETURN, so the stack only grows";
    case Fault::Kind::untrue: return heading.always[fault.identity[0]] + " is false when the program waits " + at;
    case Fault::Kind::shown: break;
    }
    return heading.until + " is on the screen";
}

std::string checkFor(const Fault& fault, const Heading& heading) {
    switch (fault.kind) {
    case Fault::Kind::error:
    case Fault::Kind::endless: return "expect no error\n";
    case Fault::Kind::leak: return "expect no error\nexpect no leak\n";
    case Fault::Kind::untrue: return fmt::format("expect value {}\n", heading.always[fault.identity[0]]);
    case Fault::Kind::shown: break;
    }
    return fmt::format("wait {}\nsnapshot end\n", heading.until);
}

/// Gives the test its script, with patient keys only if they make a difference.
Replay tryOut(const Rules& rules, golden::Script settings, const std::string& steps, WrittenTest& test) {
    test.script = golden::spellSettings(settings) + '\n' + steps;
    Replay replayed = replay(rules, golden::parseScript(test.script));
    settings.isPatient = false;
    const std::string plainer = golden::spellSettings(settings) + '\n' + steps;
    const Replay eager = replay(rules, golden::parseScript(plainer));
    if (eager.snapshots == replayed.snapshots && eager.failure == replayed.failure &&
        replayed.covered.countWithout(eager.covered) == 0)
        test.script = plainer;
    test.covered = replayed.covered;
    if (replayed.snapshots && !replayed.snapshots->empty()) test.golden = golden::writeGolden(*replayed.snapshots);
    return replayed;
}

std::vector<Hash> originsOf(const runtime::Report& report, const Survey& survey, const Replay& replayed) {
    std::vector<Hash> origins;
    forEachExpression(survey.outline[report.step], [&](const syntax::Expression& part) {
        if (part.op != syntax::Op::variable && part.op != syntax::Op::variableOrBlank) return;
        std::pair<std::uint64_t, runtime::Index> latest;
        for (runtime::Index step = 0; step < survey.outline.end(); ++step)
            if (step != report.step && program::sets(survey.outline[step], part.text))
                latest = std::max(latest, {replayed.lastRun[step], step});
        if (latest.first != 0) origins.push_back(mix(latest.second, report.cause));
    });
    return origins;
}

std::string nameOfBug(Fault::Kind kind, int line) {
    switch (kind) {
    case Fault::Kind::error: return fmt::format("error-{}", line);
    case Fault::Kind::endless: return fmt::format("endless-{}", line);
    case Fault::Kind::leak: return fmt::format("leak-{}", line);
    case Fault::Kind::untrue: return "always";
    case Fault::Kind::shown: break;
    }
    return "until";
}

}  // namespace

std::string WrittenTest::fileName(const std::string& program, int number) const {
    const std::string stem = kind ? program + '-' + nameOfBug(*kind, line) : program;
    return kind && number == 1 ? stem + ".play" : fmt::format("{}-{}.play", stem, number);
}

Replay replay(const Rules& rules, const golden::Script& script) {
    Replay replayed{.seed = script.seed};
    StepNoter noter(*rules.start.survey, replayed);
    golden::TestSetup setup = rules.setup;
    setup.observer = &noter;
    try {
        replayed.snapshots = golden::runScript(script, setup);
    } catch (const golden::StepFailure& failure) {
        replayed.seed = failure.seed();
        replayed.failure = failure.what();
    }
    for (runtime::Index step = 0; step < replayed.lastRun.size(); ++step)
        if (replayed.lastRun[step] != 0) replayed.covered.add(step);
    return replayed;
}

std::optional<WrittenTest> writeUpCover(const Rules& rules, const Heading& heading, const Play& play,
                                        const StepSet& duty) {
    struct Stage {
        std::size_t moves = 0;
        std::size_t gain = 0;
        int line = 0;
    };
    std::vector<Stage> stages;
    StepSet done;
    Player player(rules);
    player.manner.looksForFaults = false;
    WrittenTest test{.keys = keyCount(play.moves)};
    const golden::Script settings =
        settingsAfter(player, heading, play, [&](std::size_t moves, const Outcome& outcome) {
            Stage stage{moves};
            for (const runtime::Index step : outcome.statements)
                if (duty.has(step) && !done.has(step) && stage.gain++ == 0)
                    stage.line = rules.start.survey->outline.lineNumberOf(step);
            done.add(outcome.statements);
            if (stage.gain != 0 && moves < play.moves.size()) stages.push_back(stage);
        });
    std::ranges::stable_sort(stages, std::greater(), &Stage::gain);
    stages.resize(std::min(stages.size(), kMostSnapshotsOnTheWay));
    std::ranges::sort(stages, {}, &Stage::moves);

    std::string steps;
    std::size_t written = 0;
    for (const Stage& stage : stages) {
        steps += spellMoves(std::span(play.moves).subspan(written, stage.moves - written));
        written = stage.moves;
        steps += written == 0 ? "snapshot start\n"
                              : fmt::format("snapshot move {}, through line {}\n", written, stage.line);
    }
    steps += spellMoves(std::span(play.moves).subspan(written)) + "snapshot end\n";
    return tryOut(rules, settings, steps, test).snapshots ? std::optional(std::move(test)) : std::nullopt;
}

std::optional<WrittenTest> writeUpFault(const Rules& rules, const Heading& heading, const Play& play,
                                        const Fault& fault) {
    Player player(rules);
    std::optional<Fault> met;
    const golden::Script settings =
        settingsAfter(player, heading, play, [&](std::size_t moves, const Outcome& outcome) {
            const auto same =
                std::ranges::find_if(outcome.faults, [&](const Fault& other) { return other.isSameAs(fault); });
            if (moves == play.moves.size() && same != outcome.faults.end()) met = *same;
        });
    if (!met) return std::nullopt;

    const runtime::Machine& machine = player.machine();
    const std::string message = messageFor(*met, heading, machine);
    WrittenTest test{
        .kind = fault.kind, .line = (*machine.code)[met->step].place.line, .keys = keyCount(play.moves)};
    test.finding = driver::diagnoseStep(rules.setup.loaded, machine, met->step, message);
    const bool isBug = fault.kind != Fault::Kind::shown;
    const std::string remark = isBug ? "# Found: " + message + '\n' : "";
    const Replay replayed =
        tryOut(rules, settings, remark + spellMoves(play.moves) + checkFor(fault, heading), test);
    if (fault.kind == Fault::Kind::error && &player.survey() == rules.start.survey.get() &&
        player.survey().counts(met->step))
        test.origins = originsOf(*machine.report, player.survey(), replayed);
    return replayed.snapshots.has_value() != isBug ? std::optional(std::move(test)) : std::nullopt;
}

}  // namespace inkey::explore
