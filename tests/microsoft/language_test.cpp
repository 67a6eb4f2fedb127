// What PC-BASIC cannot vouch for: older habits, chance, time, reports and limits.
#include "interpreter/syntax/parser.hpp"
#include "tests/microsoft/listing.hpp"
#include "tests/repeated.hpp"

namespace inkey::tests {
namespace {

std::string failureOf(std::string_view program) {
    Spectrum spectrum = microsoft(program);
    spectrum.run();
    return spectrum.report() + ": " + spectrum.cause();
}

std::string syntaxErrorIn(const std::string& line) {
    const syntax::ParsedLine parsed = syntax::parseLine(line, syntax::Dialect::microsoft);
    return parsed.errors.empty() ? "" : parsed.errors[0].message;
}

TEST_CASE("keywords need no spaces, and names may still hold them") {
    CHECK(printedBy("10 FORI=1TO3:IFI>1ANDI<3THENPRINTI;\n20 NEXTI:SWORD=1:REMARKABLE\n30 ?SWORD") == " 2  1 \n");
    CHECK(printedBy("10 GO TO 30\n20 END\n30 PRINT \"OWING\"-2\"NOW") == "OWING-2 NOW\n");
    CHECK(printedBy("10 GOSUB 30 REM ASK\n20 GOTO 40 REM DONE\n30 PRINT 1:RETURN\n40 END") == " 1 \n");
}

TEST_CASE("the program's names tell a crunched statement from an assignment") {
    CHECK(printedBy("10 A=1:B=1:IFA=BTHENC=2\n20 PRINT C") == " 2 \n");
    CHECK(printedBy("10 LETA=5:LETTER=2:STORE=3:FORT=STORE:PRINT A;LETTER;FORT") == " 5  2  3 \n");
    CHECK(printedBy("10 MODE=2:SCORE=7:X=5:FORI=1TOMODE:N=SCORE:IFXMOD2=1THENPRINTN;\n20 NEXT") == " 7  7 \n");
    CHECK(printedBy("10 A=6:B=3:FORI=1TO1:C=AANDB:PRINT\"C\"C:NEXT") == "C 2 \n");
    CHECK(printedBy("10 DEFINTA-Z:DEFSNGX:A=1.5:X=1.5:WHILEA<4:A=A+1:WEND:SWAPA,B:PRINTB;X") == " 4  1.5 \n");
    CHECK(printedBy("10 DEFFNA(Y)=Y*2:PRINTFNA(1)") == " 2 \n");
    CHECK(printedBy("10 REMAINDER=5:PRINTER=1:PRINT\"BOTH\"") == "BOTH\n");
}

TEST_CASE("a later keyword is a name in a program that assigns to it, and still a keyword where it must be") {
    CHECK(printedBy("10 READ COLOR,POS(1):FOR LINE=1 TO 2:PRINT COLOR;POS(1);LINE;:NEXT:DATA 7,8") ==
          " 7  8  1  7  8  2 \n");
    CHECK(printedBy("10 KEY=1:KEY OFF:WIDTH=80:WIDTH WIDTH:MOD=4:PRINT KEY;\"IS\"MOD;9 MOD MOD") ==
          " 1 IS 4  1 \n");
    CHECK(printedBy("10 POS=INSTR(\"AB\",\"B\"):PRINT POS;POS(0)") == " 2  4 \n");
    CHECK(printedBy("10 DEF FNA(ERR)=ERR*2:USING=1:TAB=2:PRINT USING;FNA(TAB);TAB(9)\"X\"") == " 1  4   X\n");
}

TEST_CASE("the DEF FN that ran last counts") {
    CHECK(printedBy("10 DEF FNA(X)=X+1:PRINT FNA(1);\n20 DEF FNA(X)=X*100:PRINT FNA(1)") == " 2  100 \n");
    CHECK(printedBy("10 GOSUB 30:GOSUB 50:GOSUB 40:GOSUB 50:GOSUB 30:GOSUB 50:END\n30 DEF FNA(X)=X:RETURN\n"
                    "40 DEF FNB(X)=X*2:DEF FNA(Y)=FNB(Y)+1:RETURN\n50 PRINT FNA(3);:RETURN") == " 3  7  3 \n");
}

TEST_CASE("DEFINT holds from when it is run until the variables are cleared") {
    CHECK(printedBy("10 X=2.5:PRINT X;\n20 DEFINT X:PRINT X;X!") == " 2.5  0  2.5 \n");
    CHECK(printedBy("10 GOSUB 20:X=2.6:PRINT X:END\n20 DEFINT X:RETURN") == " 3 \n");
    CHECK(
        printedBy("10 FOR I=1 TO 3:READ X:PRINT X;:IF I=1 THEN DEFINT X ELSE DEFSNG X\n20 NEXT:DATA 1.2,2.2,3.2") ==
        " 1.2  2  3.2 \n");
    CHECK(printedBy("10 DEFINT X:CLEAR:X=2.5:PRINT X:DEFINT X:RUN 20\n20 X=1.5:PRINT X") == " 2.5 \n 1.5 \n");
    CHECK(printedBy("10 DEFSTR A-Z:DEFINT I:A=\"S\":I=1.6:PRINT A;I") == "S 2 \n");
}

TEST_CASE("INPUT$ waits for its keys after what is printed before it, and does not show them") {
    CHECK(printedBy("10 PRINT \"KEY?\";INPUT$(1);\"!\":K$=INPUT$(2):PRINT K$", "YAB") == "KEY?Y!\nAB\n");
    CHECK(printedBy("10 PRINT \"KEY?\";INPUT$(1)") == "KEY?");
    CHECK(printedBy("10 WHILE INPUT$(1)<>\".\":C=C+1:WEND:PRINT C", "xyz.") == " 3 \n");
    CHECK(printedBy("10 IF 0 THEN K$=INPUT$(1) ELSE PRINT \"NO WAIT\"") == "NO WAIT\n");
}

TEST_CASE("LPRINT goes to the printer alone, and BEEP rings") {
    Spectrum spectrum = microsoft("10 PRINT 1;:LPRINT \"A\",USING \"##\";5:LPRINT TAB(2);\"A\":BEEP:PRINT POS(0)");
    CHECK(spectrum.run().outputs.transcript == " 1  4 \n");
    CHECK(spectrum.outputs.tones.size() == 1);
    REQUIRE(spectrum.outputs.printer.size() == 2);
    const auto& rows = spectrum.outputs.printer;
    CHECK(rows[0][0] == rows[1][1]);
    CHECK(rows[0][14] == screen::Glyph{});
    CHECK(rows[0][15] != screen::Glyph{});
}

TEST_CASE("PRINT USING rounds a half up, and carries") {
    CHECK(printedBy("10 PRINT USING \"#.## ## ##.#^^^^ #.#\";1.005;.5;99.96;.001") == "1.01  1  1.0E+02 0.0\n");
}

TEST_CASE("CLEAR leaves the screen") { CHECK(microsoft("10 PRINT \"TITLE\":CLEAR 500").run().row(0) == "TITLE"); }

TEST_CASE("a loop may have several NEXTs, and a subroutine may use its variable") {
    CHECK(printedBy("10 FOR I=1 TO 3:IF I=2 THEN NEXT I\n20 PRINT I;:NEXT I") == " 1  3 \n");
    CHECK(printedBy("10 FOR I=1 TO 9:GOSUB 20:PRINT I;:NEXT:END\n20 FOR I=I TO I+2:NEXT:RETURN") == " 4  8  12 \n");
}

TEST_CASE("a loop that runs no times goes on with the rest of its NEXT") {
    CHECK(printedBy("10 FOR I=1 TO 2:FOR J=5 TO 1:PRINT J:NEXT J,I:PRINT I") == " 3 \n");
}

TEST_CASE("loops left by GOTO do not pile up") {
    Spectrum spectrum = microsoft("10 FOR I=1 TO 2:FOR J=1 TO 2:N=N+1:IF N<100 THEN 10");
    CHECK(spectrum.run().machine.variables.loops().size() == 2);
}

TEST_CASE("RND is the Spectrum's, whatever its argument, unless that is negative") {
    CHECK(printedBy("10 PRINT RND(1)*65536;RND(0)*65536;RND*65536") == " 74  5624  28652 \n");
    CHECK(printedBy("10 A=RND(-3):B=RND:C=RND(-3):PRINT A=C;B=RND;A=B") == "-1 -1  0 \n");
    CHECK(printedBy("10 RANDOMIZE 7:A=RND:RANDOMIZE 7:PRINT A=RND") == "-1 \n");
}

TEST_CASE("seeding from the time leaves a pinned seed alone") {
    Spectrum spectrum =
        microsoft("10 RANDOMIZE VAL(RIGHT$(TIME$,2)):RANDOMIZE:PRINT RND*65536", {.seedIsPinned = true});
    CHECK(spectrum.run().outputs.transcript == " 74 \n");
}

TEST_CASE("the time is the machine's, and an empty loop waits") {
    CHECK(printedBy("10 PRINT TIME$\n20 IF TIMER<61 THEN 20\n30 PRINT TIME$") == "00:00:00\n00:01:01\n");
    CHECK(microsoft("10 FOR T=1 TO 1000:NEXT").run().machine.clock.waiting == runtime::kTicksPerSecond);
}

TEST_CASE("a report gives its line, its cause and the dialect") {
    CHECK(failureOf("10 END:PRINT 1/0") == "0 OK, 10:1: ");
    CHECK(failureOf("10 GOSUB 15\n20 END") ==
          "N Statement lost, 10:1: there is no line 15 (run as Microsoft BASIC)");
    CHECK(failureOf("10 NEXT").starts_with("1 NEXT without FOR, 10:1: no loop is open"));
    CHECK(failureOf("10 FOR I=2 TO 1").starts_with("I FOR without NEXT"));
    CHECK(failureOf("10 A(11)=1").starts_with("3 Subscript wrong, 10:1: this subscript of a(), which has no DIM,"));
    CHECK(failureOf("10 DIM A(3):A(1,1)=1").starts_with("3 Subscript wrong, 10:2: the array is a(3), but has 2"));
    CHECK(failureOf("10 DIM A$(3),A$(3)").starts_with("3 Subscript wrong, 10:1: a$(3) already exists"));
    CHECK(failureOf("10 READ A:DATA RED").starts_with("C Nonsense in BASIC, 10:1: READ wants a number"));
    CHECK(failureOf("10 PRINT ASC(\"\")").starts_with("A Invalid argument"));
    CHECK(failureOf("10 PRINT 40000 AND 1").starts_with("B Integer out of range"));
}

TEST_CASE("the later statements' reports") {
    const std::pair<const char*, const char*> cases[] = {
        {"10 A%=32767.5", "6 Number too big, 10:1: an integer must be from -32768 to 32767"},
        {"10 READ A%:DATA 40000", "6 Number too big"},
        {"10 PRINT 1 MOD .4", "6 Number too big, 10:1: division by zero"},
        {"10 OPTION BASE 1:A(0)=1",
         "3 Subscript wrong, 10:2: this subscript of a(), which has no DIM, must be from 1"},
        {"10 WHILE 1", "C Nonsense in BASIC, 10:1: this WHILE has no WEND"},
        {"10 WEND", "C Nonsense in BASIC, 10:1: this WEND has no WHILE"},
        {"10 A$=\"AB\":MID$(A$,3)=\"C\"", "B Integer out of range, 10:2: MID$'s start"},
        {"10 MID$(A$,1)=\"C\"", "A Invalid argument"},
        {"10 PRINT USING \"NONE\";1", "A Invalid argument, 10:1: the format has no field"},
        {"10 PRINT USING \"##\";\"A\"", "C Nonsense in BASIC, 10:1: the format has a field for a number"},
        {"10 PRINT STRING$(2,\"\")", "A Invalid argument"},
        {"10 PRINT SPACE$(-1)", "B Integer out of range"},
    };
    for (const auto& [program, start] : cases) {
        const std::string failure = failureOf(program);
        CHECK_MESSAGE(failure.starts_with(start), failure);
    }
}

TEST_CASE("memory goes past 48K, and is counted") {
    CHECK(printedBy("10 DIM A(999,999):A(999,999)=1:PRINT A(999,999)") == " 1 \n");
    CHECK(failureOf("10 DIM A(9999,9999)").starts_with("4 Out of memory"));
    CHECK(failureOf("10 DIM A$(9999,999)").starts_with("4 Out of memory"));
    CHECK(failureOf("10 DIM A$(9999):B$=\"X\":FOR I=1 TO 15:B$=B$+B$:NEXT\n20 FOR I=0 TO 9999:A$(I)=B$:NEXT")
              .starts_with("4 Out of memory, 20:2"));
}

TEST_CASE("only subroutines that never return can open too many loops") {
    Spectrum spectrum = microsoft("10 FOR I=1 TO 2:FOR J=1 TO 2:GOSUB 10");
    runtime::run(spectrum.machine, runtime::kForever);
    CHECK(spectrum.cause().starts_with("1000000 loops have not come to an end"));
}

TEST_CASE("lines may be long, and have high numbers") {
    CHECK(printedBy("10 " + repeated("A=A+1:", 300) + "GOTO 65000\n20 END\n65000 PRINT A") == " 300 \n");
}

TEST_CASE("a bad line is explained") {
    CHECK(syntaxErrorIn("A=\"X\"").starts_with("a name with no $ needs a number"));
    CHECK(syntaxErrorIn("A$=LEFT$(B$)") == "LEFT$ takes 2 values in brackets");
    CHECK(syntaxErrorIn("GOTO A") == "expected a line number");
    CHECK(syntaxErrorIn("UNTIL A").starts_with("this is not a statement that inkey knows"));
    CHECK(syntaxErrorIn("A=1E99").starts_with("this number is too big"));
    CHECK(syntaxErrorIn("A=" + repeated("(", 5000)).starts_with("this is nested more than"));
    CHECK(syntaxErrorIn("A=1" + repeated("+1", 5000)).starts_with("this chain has more than"));
}

}  // namespace
}  // namespace inkey::tests
