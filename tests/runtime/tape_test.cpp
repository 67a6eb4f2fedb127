#include "tests/runtime/spectrum.hpp"

namespace inkey::tests {

TEST_CASE("arrays come back from tape under any name") {
    Spectrum spectrum(R"(
10 DIM a(2,3): LET a(2,3)=1.5: DIM s$(2,4): LET s$(2)="word"
20 SAVE "n" DATA a(): SAVE "s" DATA s$(): VERIFY "n" DATA a(): CLEAR
30 LOAD "n" DATA b(): LOAD "s" DATA t$(): PRINT b(2,3);t$(2))");
    CHECK(spectrum.run().row(1) == "Number array: n");
    CHECK(spectrum.row(3) == "Character array: s");
    CHECK(spectrum.row(4) == "1.5word");
}

TEST_CASE("CODE loads where it was saved or where it is told, and VERIFY sees a change") {
    Spectrum spectrum(R"(
10 POKE 40000,7: SAVE "c" CODE 40000,2: POKE 40000,0
20 LOAD "c" CODE: LOAD "c" CODE 50000: CLS: PRINT PEEK 40000;PEEK 50000
30 POKE 40001,1: VERIFY "c" CODE)");
    CHECK(spectrum.run().row(0) == "77");
    CHECK(spectrum.report() == "R Tape loading error, 30:2");
}

TEST_CASE("SCREEN$ restores the picture") {
    CHECK(Spectrum(R"(10 PRINT AT 9,0;"kept": SAVE "p" SCREEN$: CLS: LOAD "p" SCREEN$)").run().row(9) == "kept");
}

TEST_CASE("a program saved with LINE starts there with its variables and its open loop") {
    Spectrum spectrum(R"(
10 FOR i=1 TO 3: IF i>1 THEN GO TO 30
20 LET a$="x": SAVE "game" LINE 30: CLEAR: LOAD "game"
30 PRINT a$;i;: NEXT i)");
    CHECK(spectrum.run().row(1) == "Program: game");
    CHECK(spectrum.row(2) == "x1x2x3");
}

TEST_CASE("MERGE adds lines and variables, and the program goes on") {
    Spectrum other("20 LET b=2: SAVE \"more\": STOP\n30 PRINT a;b");
    Spectrum spectrum("10 LET a=1: MERGE \"more\": GO TO 30\n30 PRINT \"replaced\"");
    spectrum.tapes = other.run().tapes;
    CHECK(spectrum.run().row(2) == "12");
}

TEST_CASE("a name that is nowhere gives report R and says where it was looked for") {
    Spectrum spectrum("10 LOAD \"nothing\"");
    CHECK(spectrum.run().report() == "R Tape loading error, 10:1");
    CHECK(spectrum.cause().starts_with("looked for "));
}

TEST_CASE("SAVE takes a name of one to ten characters") {
    CHECK(Spectrum("10 SAVE \"\"").run().report() == "F Invalid file name, 10:1");
    CHECK(Spectrum("10 SAVE \"elevenchars\"").run().report() == "F Invalid file name, 10:1");
}

}  // namespace inkey::tests
