#include <algorithm>

#include "interpreter/tools/profile/profiler.hpp"
#include "interpreter/tools/profile/reports.hpp"
#include "tests/debug/code_samples.hpp"
#include "tests/runtime/spectrum.hpp"

namespace inkey::profile {
namespace {

struct Profiled : tests::Spectrum {
    explicit Profiled(std::string_view program, std::string_view keys = {}) : Spectrum(program) {
        machine.keyboard.script = driver::parseKeys(keys);
        const Ticks began = machine.clock.now;
        Profiler profiler(&loaded.source);
        driver::Driver(machine, {driver::tapesFrom(tapes), runtime::kForever, &profiler}).runUnattended();
        profile = profiler.finish(machine);
        elapsed = machine.clock.now - began;
    }

    const LineProfile& line(int number) const {
        const auto found =
            std::ranges::find(profile.lines, number, [](const auto& each) { return each.line.number; });
        REQUIRE(found != profile.lines.end());
        return *found;
    }
    const Cost& cost(int number) const { return line(number).costs.begin()->second; }

    Profile profile;
    Ticks elapsed = 0;
};

constexpr std::string_view kGame =
    "# A game\n"
    "10 PAUSE 0: GO SUB 100: GO SUB 200: GO TO 10\n"
    "100 REM === draw map ===\n"
    "110 FOR i=1 TO 50: GO SUB 200: NEXT i: RETURN\n"
    "190 REM beep\n"
    "200 BEEP .01,0: RETURN\n";

bool has(const std::string& text, std::string_view part) { return text.find(part) != std::string::npos; }

TEST_CASE("a file with labels is profiled by them") {
    const Profiled run("GO SUB @code: STOP\n@code: POKE 40000,201\nRANDOMIZE USR 40000: RETURN\n");
    for (const char* part : {"  row 1 GO SUB", "  @code\n", "  @code+1 RANDOMIZE", "40000, from line @code+1\n"})
        CHECK_MESSAGE(has(tables(run.profile, 0), part), part);
}

TEST_CASE("every tick goes to one line and one subroutine, and profiling changes nothing") {
    const Profiled run(kGame, "ab");
    const Cost& total = run.profile.total;
    CHECK(total.working + total.waiting == run.elapsed);
    CHECK(total.waiting == run.machine.clock.waiting);
    CHECK(total.statements == run.machine.statements);
    CHECK(run.machine.clock == tests::Spectrum(kGame).run("ab").machine.clock);

    Cost byLine;
    Cost byRoutine;
    for (const LineProfile& line : run.profile.lines)
        for (const auto& [routine, cost] : line.costs) byLine += cost;
    for (const Routine& routine : run.profile.routines) byRoutine += routine.own;
    CHECK(byLine == total);
    CHECK(byRoutine == total);
}

TEST_CASE("a subroutine has its calls, the name in its REM, and the time of those that it calls") {
    const Profiled run(kGame, "ab");
    const std::vector<Routine>& routines = run.profile.routines;
    REQUIRE(routines.size() == 3);
    CHECK(routines[1].name == "100 draw map");
    CHECK(routines[2].name == "200 beep");
    CHECK(routines[1].calls == 2);
    CHECK(routines[2].calls == 102);
    const Calls& inner = run.profile.calls.at({1, 2, 2});
    CHECK(inner.count == 100);
    CHECK(routines[1].total.since(routines[1].own) == inner.total);
    CHECK(routines[1].own.waiting == 0);
    CHECK(runtime::toSeconds(inner.total.waiting) == doctest::Approx(1).epsilon(0.1));
    CHECK(run.line(110).runs == std::vector<std::uint64_t>{2, 100, 100, 2});
}

TEST_CASE("a loop that polls the keyboard has one row, with the time of a turn") {
    const Profiled run(R"(10 IF INKEY$="" THEN GO TO 10
20 FOR g=1 TO 2: FOR i=1 TO 30: LET k$=INKEY$
30 IF INKEY$="p" OR IN 31 THEN STOP
40 PAUSE 5: NEXT i: BEEP 2,0: NEXT g
)",
                       "a");
    REQUIRE(run.profile.pollingLoops.size() == 2);
    const PollingLoop& game = run.profile.pollingLoops[1];
    CHECK(run.profile.lines[game.line].line.number == 20);
    CHECK(game.turns == 59);
    CHECK(runtime::toFrames(game.median) == doctest::Approx(5).epsilon(0.01));
    CHECK(runtime::toSeconds(game.longest) > 2);
    CHECK(has(tables(run.profile, 0), "      59    0.100    2."));
}

TEST_CASE("INKEY$ after an endless PAUSE is no polling loop") {
    CHECK(Profiled("10 PAUSE NOT PI: LET k$=INKEY$: GO TO 10\n", "abc").profile.pollingLoops.empty());
}

TEST_CASE("machine code has its time by routine") {
    const Profiled run(tests::withCode("10 RANDOMIZE USR 40000\n"));
    const auto& routines = run.profile.codeRoutines;
    const CodeRoutine& inner = routines.at(40020);
    CHECK(inner.calls == 3);
    // PUSH, LD, INC (HL), POP and RET, and what the picture may hold up the INC by.
    CHECK(inner.own.working >= 3 * (11 + 10 + 11 + 10 + 10));
    CHECK(inner.own.working <= 3 * (52 + 18));
    CHECK(routines.at(40000).total.since(routines.at(40000).own) == inner.total);
    CHECK(has(tables(run.profile, 0), "  40000, from line 10\n"));
}

TEST_CASE("an interrupt is a routine of its own, and HALT is waiting") {
    const std::string program = tests::withCode("10 RANDOMIZE USR 40027: RANDOMIZE USR 40046: PAUSE 9\n");
    const Profiled run(program);
    const CodeRoutine& interrupt = run.profile.codeRoutines.at(40034);
    CHECK(interrupt.isInterrupt);
    CHECK(interrupt.calls == run.machine.memory.byte(40100));
    CHECK(run.profile.codeRoutines.at(40046).own.waiting > runtime::kTicksPerFrame);
    CHECK(run.profile.total.working + run.profile.total.waiting == run.elapsed);
    CHECK(run.machine.clock == tests::Spectrum(program).run().machine.clock);
}

TEST_CASE("a turn is the work from one wait to the next") {
    const Profiled run(kGame, "abc");
    const Turns& turns = run.profile.turnsAfter.at(0);
    CHECK(turns.count == 3);
    CHECK(turns.longest >= turns.working / 3);
    CHECK(turns.longestByRoutine[2] == run.profile.routines[2].own.working / 3);
}

TEST_CASE("recursion is counted once, and a subroutine may be left without RETURN") {
    const Profiled run(
        "10 LET n=0: GO SUB 100: GO SUB 200\n20 STOP\n"
        "100 LET n=n+1: IF n<9 THEN GO SUB 100\n110 RETURN\n200 CLEAR: GO TO 20\n");
    const std::vector<Routine>& routines = run.profile.routines;
    CHECK(routines[1].calls == 9);
    CHECK(routines[1].total == routines[1].own);
    CHECK(routines[2].total.statements == 1);
}

TEST_CASE("searching is what a late line or a late variable adds") {
    const Profiled run(
        "10 LET a=1: LET b=1: LET c=1: LET d=1\n20 RANDOMIZE a\n30 RANDOMIZE d\n"
        "40 GO TO 50\n50 GO TO 90\n60 REM\n70 REM\n90 STOP\n");
    const Cost variables = run.cost(30).since(run.cost(20));
    CHECK(variables.searchingVariables > 0);
    CHECK(variables.searchingVariables == variables.working);
    const Cost lines = run.cost(50).since(run.cost(40));
    CHECK(lines.searchingLines > 0);
    CHECK(lines.searchingLines == lines.working);
}

TEST_CASE("lines that a LOAD brings are kept apart from the file's") {
    tests::Spectrum run("10 LOAD \"two\"\n");
    tests::Spectrum saver("5 SAVE \"two\" LINE 10: STOP\n10 PRINT 2\n");
    run.tapes = saver.run().tapes;
    Profiler profiler;
    driver::Driver(run.machine, {driver::tapesFrom(run.tapes), runtime::kForever, &profiler}).runUnattended();
    const Profile profile = profiler.finish(run.machine);
    CHECK(has(tables(profile, 0), "10 LOAD \"two\"\n"));
    CHECK(has(tables(profile, 0), "10 PRINT 2\n"));
    CHECK(has(callgrind(profile, "one.bas"), "fi=(2) ???\n10 "));
}

TEST_CASE("the tables put the dearest first and say what they leave out") {
    const std::string text = tables(Profiled(kGame, "ab").profile, 1);
    CHECK(has(text, "  200 BEEP .01,0: RETURN\n  and 3 more"));
    CHECK(has(text, "100.0%"));
    CHECK(has(text, "in 200 beep\n"));
    CHECK_FALSE(has(text, "110 FOR"));
}

TEST_CASE("callgrind has the file's lines, and each call with its cost") {
    const Profiled run(kGame, "ab");
    const std::string text = callgrind(run.profile, "game\n.bas");
    CHECK(has(text, "summary: " + std::to_string(run.profile.total.working) + " "));
    CHECK(has(text, "fn=(2) 100 draw map\n3 " + std::to_string(run.cost(100).working) + " 0 0 0 2\n"));
    CHECK(has(text, "cfn=(3) 200 beep\ncalls=100 6\n4 " +
                        std::to_string(run.profile.calls.at({1, 2, 2}).total.working) + " "));
    CHECK_FALSE(has(text, "game\n"));
}

TEST_CASE("a run of no statements has an empty profile") {
    const tests::Spectrum run("10 STOP\n");
    CHECK(has(tables(Profiler().finish(run.machine), 0), "0.00 s over these 0 statements"));
}

}  // namespace
}  // namespace inkey::profile
