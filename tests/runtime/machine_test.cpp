// What the hosts rely on: a machine is a value, and slicing a run changes nothing.
#include <random>

#include "interpreter/driver/query.hpp"
#include "interpreter/driver/user_error.hpp"
#include "interpreter/syntax/parser.hpp"
#include "interpreter/syntax/tokeniser.hpp"
#include "tests/runtime/spectrum.hpp"

namespace inkey::tests {
namespace {

using runtime::kForever;
using runtime::kTicksPerFrame;
using runtime::Stop;

constexpr std::string_view kWaitingProgram = R"(
10 INPUT "n? ";n: DIM a(n): LET s$=""
20 FOR i=1 TO n: LET a(i)=RND: PRINT i;" ";a(i): GO SUB 100: NEXT i
30 PAUSE 0: BEEP .05,3: PAUSE 7
40 IF INKEY$<>"z" THEN GO TO 40
50 PRINT PEEK 23672;s$: STOP
100 LET s$=s$+CHR$ (64+i): PLOT i,i: RETURN
)";

void command(Spectrum& spectrum, std::string_view typed) {
    runtime::startCommand(spectrum.machine, syntax::tokenise(typed));
    spectrum.run();
}

runtime::Value valueOf(Spectrum& spectrum, std::string_view typed) {
    return driver::Query(syntax::parseExpression(syntax::tokenise(typed))).ask(spectrum.machine);
}

}  // namespace

TEST_CASE("a run does not depend on how it is sliced, and a copy goes on as the original would") {
    Spectrum whole(kWaitingProgram);
    whole.machine.keyboard.script = driver::parseKeys("30\\nxz");
    const runtime::Machine fresh = whole.machine;
    REQUIRE(runtime::run(whole.machine, kForever) == Stop::report);
    REQUIRE(whole.report() == "9 STOP statement, 50:2");

    std::mt19937 random(1);
    for (int round = 0; round < 10; ++round) {
        runtime::Machine sliced = fresh;
        while (runtime::run(sliced, sliced.clock.now + random() % (5 * kTicksPerFrame)) != Stop::report) {
            const runtime::Machine copy = sliced;
            runtime::run(sliced, sliced.clock.now + kTicksPerFrame);
            sliced = copy;
        }
        REQUIRE((sliced == whole.machine));
    }
}

TEST_CASE("a machine that wants a key lets no time pass") {
    Spectrum spectrum("10 PAUSE 0: PRINT INKEY$");
    REQUIRE(runtime::run(spectrum.machine, kForever) == Stop::wantsKey);
    const runtime::Ticks then = spectrum.machine.clock.now;
    REQUIRE(runtime::run(spectrum.machine, kForever) == Stop::wantsKey);
    CHECK(spectrum.machine.clock.now == then);
    runtime::pressKey(spectrum.machine, 'k');
    CHECK(spectrum.run().row(0) == "k");
}

TEST_CASE("scroll? holds a PRINT between its items") {
    Spectrum spectrum(R"(10 PRINT AT 21,0;"a"'"b";1/0)", {.promptsAnswerThemselves = false});
    CHECK(spectrum.run().row(23) == "scroll?");
    CHECK(spectrum.report() == "still running");
    SUBCASE("any key goes on") {
        runtime::typeKey(spectrum.machine, 'y');
        CHECK(spectrum.run().row(21) == "b");
        CHECK(spectrum.report() == "6 Number too big, 10:1");
    }
    SUBCASE("n stops") {
        runtime::typeKey(spectrum.machine, 'n');
        CHECK(spectrum.run().report() == "D BREAK - CONT repeats, 10:1");
    }
}

TEST_CASE("CONTINUE goes on after STOP and BREAK, and repeats a statement that failed") {
    Spectrum spectrum("10 STOP: PRINT a\n20 LET a=a+1: IF a<500 THEN GO TO 20\n30 PRINT a");
    spectrum.run();
    command(spectrum, "CONTINUE");
    CHECK(spectrum.report() == "2 Variable not found, 10:2");
    command(spectrum, "LET a=7");
    CHECK(spectrum.report() == "0 OK, 0:1");

    runtime::startCommand(spectrum.machine, syntax::tokenise("CONTINUE"));
    runtime::run(spectrum.machine, spectrum.machine.clock.now + 20 * kTicksPerFrame);
    runtime::pressBreak(spectrum.machine);
    CHECK(spectrum.report().starts_with("L BREAK into program, 20:"));
    command(spectrum, "CONTINUE");
    CHECK(spectrum.row(0) == "7");
    CHECK(spectrum.row(1) == "500");
}

TEST_CASE("a command can loop, and call the program's subroutines") {
    Spectrum spectrum("10 STOP\n20 PRINT i;: RETURN");
    command(spectrum.run(), "FOR i=1 TO 3: GO SUB 20: NEXT i");
    CHECK(spectrum.row(0) == "123");
    CHECK(spectrum.report() == "0 OK, 0:3");
}

TEST_CASE("a query leaves no trace, even of RND") {
    Spectrum spectrum(R"(10 LET a$="xy": DIM b(2): STOP)");
    const runtime::Machine before = spectrum.run().machine;
    CHECK(std::get<std::string>(valueOf(spectrum, "a$+a$(2)")) == "xyy");
    CHECK(valueOf(spectrum, "RND") == valueOf(spectrum, "RND"));
    CHECK_THROWS_AS(valueOf(spectrum, "b(3)"), driver::UserError);
    CHECK_THROWS_AS(valueOf(spectrum, "unknown"), driver::UserError);
    CHECK_THROWS_AS(valueOf(spectrum, "USR 0"), driver::UserError);
    REQUIRE((spectrum.machine == before));
}

}  // namespace inkey::tests
