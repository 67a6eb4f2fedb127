#include <fmt/format.h>

#include "tests/runtime/spectrum.hpp"

namespace inkey::tests {

TEST_CASE("a POKE into the program takes effect, inside a loop and a subroutine") {
    Spectrum spectrum(R"(
10 PRINT "a";: RETURN
20 FOR i=1 TO 3: GO SUB 10: GO SUB 30: NEXT i: STOP
30 POKE 23761,97+i: RETURN
#autostart 20)");
    CHECK(spectrum.run().row(0) == "abc");
    CHECK(spectrum.report() == "9 STOP statement, 20:5");
}

TEST_CASE("a POKE into a remark shows in the listing") {
    CHECK(Spectrum("10 REM a\n20 POKE 23760,122: LIST").run().row(0) == "  10 REM z");
}

TEST_CASE("looking at the built-in ROM gets one warning, and looking among the variables none") {
    Spectrum spectrum("10 LET v=PEEK 23627+256*PEEK 23628: PRINT PEEK v: LET v=PEEK 1+PEEK 2");
    REQUIRE(spectrum.run().outputs.warnings.size() == 1);
    CHECK(spectrum.outputs.warnings[0].message.find("--rom") != std::string::npos);
    CHECK(spectrum.row(0) == "118");
}

TEST_CASE("no value POKEd into a system variable brings inkey down") {
    Spectrum spectrum(R"(
10 LET a=1: LET v=1: DEF FN f(x)=x: DIM s$(2,3)
20 POKE PEEK 60000+256*PEEK 60001,PEEK 60002
30 PRINT "a"'"\a",STR$ RND;TAB 9;CHR$ 8;CHR$ 245: PRINT #0;AT 3,1;"b": LPRINT "c": PLOT 9,9: DRAW 9,9
40 PRINT AT 21,31;"de";SCREEN$ (0,0);INKEY$;USR "a";USR 3582: INPUT "f";a: PAUSE 2: GO SUB 60: CLS: READ v
50 CLEAR: NEW
60 LIST 60: RETURN: DATA 1)");
    const runtime::Machine fresh = spectrum.machine;
    for (int address = runtime::sys::kKstate; address < runtime::kProgramAddress; ++address) {
        for (const int value : {0, 1, 24, 128, 255}) {
            spectrum.machine = fresh;
            spectrum.machine.memory.setWord(60000, address);
            spectrum.machine.memory.setByte(60002, value);
            spectrum.machine.keyboard.script = driver::parseKeys("1\\n");
            const runtime::Stop stop = runtime::run(spectrum.machine, 30 * runtime::kTicksPerSecond);
            REQUIRE_MESSAGE(stop != runtime::Stop::wantsTape, fmt::format("POKE {},{}", address, value));
            REQUIRE(runtime::screenText(spectrum.machine).size() == screen::kRows);
        }
    }
}

}  // namespace inkey::tests
