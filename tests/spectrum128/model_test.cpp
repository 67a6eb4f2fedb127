#include <doctest/doctest.h>

#include "interpreter/syntax/listing.hpp"
#include "tests/check/checking.hpp"
#include "tests/runtime/spectrum.hpp"

namespace inkey::tests {
namespace {

using runtime::kTicksPerFrame;
using syntax::Model;

bool runsAs128(std::string_view program) { return Spectrum(program).run().machine.is128K; }

}  // namespace

TEST_CASE("a program is a 128K one only if it uses 128 BASIC") {
    for (const char* program : {"10 IF 0 THEN PLAY \"c\"", "10 spectrum", "10 CAT !", "10 STOP: ERASE !\"a\"",
                                "10 LETa$=\"c\":PLAYa$", "PLAY \"c\"\nPRINT 1", "10 STOP: MERGE ! \"a\""})
        CHECK_MESSAGE(runsAs128(program), program);
    for (const char* program :
         {"10 LET play=1: LET spectrum=2: IF play THEN PRINT play+spectrum", "10 REM PLAY \"c\"",
          "10 PRINT \"\\u:\\t!\"", "10 PLAY=3: PLAY(1)=2: PRINT PLAY", "10 OUT 32765,17"})
        CHECK_MESSAGE(!runsAs128(program), program);
}

TEST_CASE("a 48K becomes a 128K when it is given 128 BASIC, by LOAD or at the prompt") {
    Spectrum saver("10 SAVE \"tune\" LINE 20: STOP\n20 PLAY \"c\"");
    Spectrum loader("10 LOAD \"tune\"");
    loader.tapes = saver.run().tapes;
    CHECK(loader.run().report() == "0 OK, 20:1");

    Spectrum typed("10 REM");
    runtime::startCommand(typed.run().machine, "\xA4\"c\"");
    CHECK(typed.run().report() == "0 OK, 0:1");
}

TEST_CASE("a 48K says that PLAY needs a 128K") {
    const source::Loaded loaded = source::loadBytes("10 REM\n20 PLAY \"c\"", "t", {.model = Model::spectrum48});
    CHECK_FALSE(loaded.ok());
    CHECK_HAS(format(loaded.diagnostics), "t:2:4: PLAY needs a 128K Spectrum");
    CHECK(Spectrum("10 CAT !", {.model = Model::spectrum48}).run().cause() ==
          "the RAM disc needs a 128K Spectrum: try --model 128");
}

TEST_CASE("writing to the 128K's ports as a 48K gets one hint, unless the 48K was asked for") {
    const std::string program = "10 OUT 65533,7: OUT 49149,56: OUT 32765,16: PRINT IN 65533";
    Spectrum spectrum(program);
    REQUIRE(spectrum.run().outputs.warnings.size() == 1);
    CHECK_HAS(spectrum.outputs.warnings[0].message, "--model 128");
    CHECK(spectrum.row(0) == "255");
    CHECK(Spectrum(program, {.model = Model::spectrum48}).run().outputs.warnings.empty());
}

TEST_CASE("128 BASIC lists as it was typed") {
    for (const std::string text : {"IF play THEN PLAY \"\\u\",a$: SPECTRUM", "SAVE !\"a\"CODE 1,2: CAT !"})
        CHECK(syntax::listLine(Spectrum("10 " + text).loaded.program.program.lines[0].text).text == text);
}

TEST_CASE("SPECTRUM ends the run in 48 BASIC, with all the UDGs and no paging") {
    Spectrum spectrum("10 SPECTRUM\n20 POKE 50000,7: OUT 32765,17: PRINT CHR$ 164;PEEK 50000: PLAY \"c\"");
    CHECK(spectrum.run().report() == "0 OK, 10:1");
    runtime::startCommand(spectrum.machine,
                          "\xEC"
                          "20");
    CHECK(spectrum.run().report() == "C Nonsense in BASIC, 20:4");
    CHECK(spectrum.row(0) == "U7");
}

TEST_CASE("MERGE ! brings back variables, and NEW spares the RAM disc") {
    Spectrum spectrum("10 LET a=5: SAVE !\"p\": LET a=6: LET b=7: MERGE !\"p\": PRINT a;b");
    CHECK(spectrum.run().row(0) == "57");
    for (const char* command : {"\xE6", "\xCF!"}) {
        runtime::startCommand(spectrum.machine, command);
        spectrum.run();
    }
    CHECK(spectrum.row(0) == "p");
}

TEST_CASE("FRAMES stands still during PLAY") {
    Spectrum spectrum("10 POKE 23672,0: PLAY \"9c\": PRINT PEEK 23672<2");
    CHECK(spectrum.run().row(0) == "1");
}

TEST_CASE("BREAK silences a tune that never ends, even one with no notes, and CONTINUE goes on after it") {
    for (const std::string tune : {"c)", "V15)"}) {
        Spectrum spectrum("10 PLAY \"" + tune + "\": PRINT 5");
        CHECK(runtime::run(spectrum.machine, 110 * kTicksPerFrame) == runtime::Stop::budget);
        CHECK(spectrum.machine.chip.volume(0) == 15);
        runtime::pressBreak(spectrum.machine);
        CHECK(spectrum.report() == "L BREAK into program, 10:1");
        CHECK(spectrum.machine.chip.volume(0) == 0);
        runtime::startCommand(spectrum.machine, "\xE8");
        CHECK(spectrum.run().row(0) == "5");
    }
}

TEST_CASE("a copy taken at any moment runs on to the same machine, however the run is sliced") {
    const runtime::Machine first = Spectrum(
                                       "10 CLEAR 49151: SAVE !\"a\" CODE 0,99: PLAY \"T240(1cd)\",\"UW4 3e\"\n"
                                       "20 POKE 23388,31: POKE 49152,255: PLAY \"1c\": ERASE !\"a\"")
                                       .machine;
    runtime::Machine whole = first;
    runtime::run(whole, runtime::kForever);
    for (runtime::Machine sliced = first; !sliced.report;) {
        runtime::run(sliced, sliced.clock.now + 50'000);
        runtime::Machine direct = first;
        runtime::run(direct, sliced.clock.now);
        if (!sliced.report) CHECK(direct == sliced);
        runtime::Machine copy = sliced;
        runtime::run(copy, runtime::kForever);
        CHECK(copy == whole);
    }
}

TEST_CASE("check plays constant strings") {
    using check::found;
    CHECK(found("10 LET a$=\"T180 (cde)\": INPUT b$: PLAY a$+\"g\",b$,\"O3 c)\"").empty());
    CHECK(found("10 PLAY \"cd\",\"o4c\"") ==
          "1: PLAY will stop with \"k Invalid note name\": o is not a note: a command is a capital letter");
    CHECK(found("10 LET a$=\"cO\"\n20 PLAY a$+\"45c\"") ==
          "2: PLAY will stop with \"n Out of range\": at character 2, an octave is from O0 to O8, not O45");
    CHECK(found("10 LET a$=\"z\": LET a$(1)=\"c\": PLAY a$").empty());
    CHECK_HAS(found("10 PLAY \"2c\",\"11c\""), "stalls a 128K");
}

TEST_CASE("check warns of the UDGs T and U only on a 128K") {
    const std::string udgs = "10 PRINT \"\\s\\t\"\n20 PRINT CHR$ 164\n30 POKE USR \"t\",1\n";
    CHECK(check::found(udgs).empty());
    CHECK(check::found(udgs + "40 CAT !") ==
          "1: 128 BASIC prints the UDG T as SPECTRUM: use one from A to S\n"
          "2: 128 BASIC prints the UDG U as PLAY: use one from A to S\n"
          "3: 128 BASIC prints the UDG T as SPECTRUM: use one from A to S");
}

}  // namespace inkey::tests
