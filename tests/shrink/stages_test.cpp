#include "interpreter/tools/check/lengths.hpp"
#include "tests/shrink/shrinking.hpp"

namespace inkey::shrink {
namespace {

/// Numbers stay in digits, and nothing moves.
std::string packed(std::string_view text, std::size_t length = 80) { return Shrunk(text, {length}).listing(); }

TEST_CASE("remarks, spaces, colours and dead lines go, and each stage says what it saved") {
    const Shrunk shrunk(
        "10 REM top\n20 PRINT a$ ; \\{16}\\{2}\" a \": REM end\n30 STOP\n40 CLS\n50 CLS\n60 DATA b$\n70 CLS");
    CHECK(shrunk.listing() == "1 PRINT a$;\" a \": STOP : DATA b$\n");
    CHECK(shrunk.says("remarks: 14 bytes saved\n"));
    CHECK(shrunk.says("spaces: 4 bytes saved\n"));
    CHECK(shrunk.says("dead lines: 18 bytes saved (40 to 50, 70)\n"));
    CHECK(shrunk.says("joining: 8 bytes saved (3 lines become 1)\n"));
    CHECK(shrunk.says("64 bytes become 20, which is 31%"));
    CHECK(Shrunk("10 REM only").listing() == "1 REM\n");
    CHECK(Shrunk("10 PRINT a$: PRINT b$: PRINT c$", {16}).says("(1 line becomes "));
}

TEST_CASE("a line is not joined to an IF, or if it is jumped to") {
    CHECK(packed("10 CLS\n20 REM\n30 CLS\n40 IF x THEN GO TO 20\n50 GO SUB 900") ==
          "1 CLS\n2 CLS : IF x THEN GO TO 2\n3 GO SUB 4\n");
    CHECK(packed("10 RESTORE 30\n20 DATA 1\n30 CLS\n40 DATA 2") == "1 RESTORE 2: DATA 1: CLS\n2 DATA 2\n");
    CHECK(packed("10 LET sub=30: GO SUB sub\n20 STOP\n30 RETURN") == "1 LET s=2: GO SUB s: STOP\n2 RETURN\n");
}

TEST_CASE("a tape starts at the same statement") {
    const Shrunk shrunk("#autostart 25\n10 CLS\n20 CLS\n30 COPY");
    CHECK(shrunk.listing() == "1 CLS : CLS\n2 COPY\n");
    CHECK(shrunk.after.program.autostart == 2);
}

TEST_CASE("a new name is not one that a variable or a parameter has") {
    CHECK(packed("10 DEF FN f(t)=t+total: LET a=1: LET total=t(a)") == "1 DEF FN f(t)=t+b: LET a=1: LET b=t(a)\n");
}

TEST_CASE("numbers are cheap only where time does not matter, and are always the same number") {
    CHECK(Shrunk("10 PRINT 0;0+1;3;65;200;20000").listing() ==
          "1 PRINT NOT PI;CODE \"\"+SGN PI;INT PI;CODE \"A\";VAL \"200\";2e4\n");
    CHECK(Shrunk("10 PRINT 0;200: GO TO 10").listing() == "1 PRINT 0;200: GO TO 1\n");
    CHECK(Shrunk("10 BEEP 1,12").listing() == "1 BEEP 1,12\n");
    CHECK(Shrunk("10 PAUSE 200: IF INKEY$=CHR$ 13 THEN CLS").listing().ends_with("CHR$ 13 THEN CLS\n"));
    CHECK(packed("10 PRINT BIN 1010;0.25;007;1000") == "1 PRINT 10;.25;7;1e3\n");
    // The ROM reads .5 as a little less than a half.
    const std::string half = R"(.5\{14}\{128}\{0}\{0}\{0}\{0})";
    CHECK(Shrunk("10 PRINT " + half).listing() == "1 PRINT " + half + "\n");
}

TEST_CASE("busy variables are made first, unless that could take a report away") {
    const std::string early = "10 REM room for the LETs\n20 LET a=1: LET b=1: LET c=1: LET d=1\n";
    const std::string loop = "40 FOR i=1 TO 1000: LET z=z+z*z: NEXT i";
    CHECK(Shrunk(early + "30 LET z=0\n" + loop).listing().starts_with("1 LET z=PI"));
    CHECK(Shrunk(early + "25 CLEAR: LET a=1: LET b=1: LET c=1\n30 LET z=0\n" + loop)
              .listing()
              .find("CLEAR : LET z=PI") != std::string::npos);
    for (const char* unsure : {"30 IF a THEN LET z=0\n", "30 INPUT a: LET z=0\n", "30 READ a: LET z=0: DATA z\n"})
        CHECK(Shrunk(std::string(early).append(unsure).append(loop)).listing().find("z=PI") == std::string::npos);
}

TEST_CASE("busy lines and DEF FN move to the top") {
    std::string text = "1 REM room for the GO TO\n";
    for (int line = 10; line < 30; ++line) text += std::to_string(line) + " IF a THEN CLS\n";
    const std::string listing =
        Shrunk(text + "40 GO SUB 50: STOP\n50 FOR i=1 TO 999: NEXT i: RETURN\n60 DEF FN f()=a").listing();
    CHECK(listing.starts_with("1 DEF FN f()=a: GO TO VAL \"3\"\n2 FOR i="));
}

TEST_CASE("a program never grows") {
    CHECK(Shrunk("1 LET a=b: LET c=b: LET e=b: LET z=b: FOR i=a TO c: FOR j=a TO c: FOR k=a TO c: FOR l=a TO c: "
                 "LET z=z+z+z+z+z+z+z: NEXT l: NEXT k: NEXT j: NEXT i")
              .says("which is 100%"));
}

TEST_CASE("lines are packed and split to a length, with a warning for one that cannot be") {
    CHECK(packed("10 CLS: CLS: CLS: CLS: CLS\n20 CLS", 7) == "1 CLS : CLS : CLS\n2 CLS : CLS : CLS\n");
    CHECK(Shrunk("10 IF a THEN CLS: CLS: CLS", {7})
              .says("warning: this line has 10 characters, and cannot be split"));
}

TEST_CASE("a line's length counts its number, a space, a keyword as one, and no hidden number") {
    const source::Loaded loaded = source::loadBytes("7 GO TO 3\n10 PRINT \"\\{14}\";1.5: REM \\{14}a", "t");
    CHECK(format(check::describeLengths(loaded)) ==
          "t: line 7 has 4 characters\nt: line 10 has 15 characters\n"
          "t: 2 lines of at most 15 characters: it fits the 10Liner contest's PUR-80\n");
}

}  // namespace
}  // namespace inkey::shrink
