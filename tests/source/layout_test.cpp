#include <fmt/format.h>

#include <random>

#include "interpreter/source/encoding.hpp"
#include "interpreter/source/layout.hpp"
#include "tests/repeated.hpp"
#include "tests/source/loading.hpp"

using namespace inkey;
using namespace inkey::source;

namespace {

constexpr std::string_view kPlain = "10 PRINT \"`5\"\n20 GO TO 10\n";

std::string widened(std::string_view ascii, bool bigEndian) {
    std::string wide;
    for (const char code : ascii) wide += bigEndian ? std::string{'\0', code} : std::string{code, '\0'};
    return wide;
}

std::string longLines(std::size_t shift) {
    return fmt::format(
        "10 PRINT \"{}\";\"You have 100 coins,   20 lives and a map of the 3 caves\";AT 10,20;total: GO SUB 1000\n"
        "20 DATA {}1,20,300,4000,1,20,300,4000,1,20,300,4000,1,20,300,4000,1,20,300,4000,1,20,300,4000\n"
        "30 IF a{}=1000 AND b=2000 THEN PRINT #0;\"\\a\\b\\{{16}}\\{{2}}\": FOR i=1000 TO 2000 STEP 100: NEXT i\n"
        "40 STOP\n",
        std::string(shift, '*'), std::string(shift, '0'), std::string(shift, '1'));
}

std::string wrapped(std::string_view text, std::size_t width, bool trim) {
    std::string rows;
    std::size_t column = 0;
    for (const char code : text) {
        if (column == width && code != '\n') {
            while (trim && rows.ends_with(' ')) rows.pop_back();
            rows += '\n';
            column = 0;
        }
        rows += code;
        column = code == '\n' ? 0 : column + 1;
    }
    return rows;
}

}  // namespace

TEST_CASE("encodings and line ends make no difference") {
    for (const std::string& bytes : std::initializer_list<std::string>{
             "\357\273\27710 PRINT \"£5\"\r\n20 GO TO 10\r\n\x1A",
             "10 PRINT \223\2435\224\r20 GO TO 10",
             "10 PRINT \"`5\"\r\r\n20 GO TO 10\r\r\n",
             "\xFF\xFE" + widened(kPlain, false),
             "\xFE\xFF" + widened(kPlain, true),
             widened(kPlain, false),
             widened(kPlain, true),
             "#!/usr/bin/env inkey\n\n  10\tprint “£5”  \n\u00A0020>goto\u00A010\u00A0\n",
         }) {
        CHECK(listed(bytes) == kPlain);
        CHECK(messages(bytes).empty());
    }
}

TEST_CASE("a file is read in one encoding, however little of it is not ASCII") {
    CHECK(decodeText("10 PRINT \"c\x9Cur\"") == "10 PRINT \"cœur\"");
    CHECK(decodeText("10 PRINT \"It\x92s \xA3\"") == "10 PRINT \"It’s £\"");
    CHECK(decodeText("10 REM \xC9\xA0 \xE9") == "10 REM É\u00A0 é");
    for (const std::string text : {"10 PRINT \"£\"", "10 PRINT \"▀\"", "10 REM \uFFFD", "é", "1"})
        CHECK(decodeText(text) == text);
    for (const bool bigEndian : {false, true})
        CHECK(listed(widened(widened(kPlain, bigEndian), bigEndian)) == kPlain);
}

TEST_CASE("what an old disk left after the end mark replaces no line") {
    const std::string text = "10 PRINT 12\r\n20 STOP\r\n\x1AOP\r\n10 PRINT 1";
    CHECK(listed(text) == listed("10 PRINT 12\n20 STOP"));
    CHECK_HAS(messages(text), "t.bas:3:1: warning: skipped: the rest of the file");
}

TEST_CASE("a title and a signature are skipped with a warning") {
    const std::string text =
        "3D MAZE\n1984 Edition\nPrint it out\n\n" + std::string(kPlain) + "\nRUN\nby A. Reader\n";
    CHECK(listed(text) == kPlain);
    CHECK(loadBytes(text, "t.bas").diagnostics.size() == 5);
    CHECK_HAS(messages(text), "t.bas:1:1: warning: skipped");
}

TEST_CASE("a bad first line is no title, and a line that lacks its number is an error") {
    CHECK_HAS(listed("5 PRNT 1\n10 STOP"), "t.bas:1:3: a statement starts");
    CHECK_HAS(listed("10 REM a\nPRINT 1\n20 STOP"), "t.bas:2:1: this line has no number");
}

TEST_CASE("lines are sorted, replaced and deleted as if typed, with warnings") {
    const std::string text = "20 GO TO 10\n10 STOP\n10 PRINT \"`5\"\n30 CLS\n30\n40\n";
    CHECK(listed(text) == kPlain);
    CHECK_HAS(messages(text), "t.bas:2:1: warning: line 10 is out of order");
    CHECK_HAS(messages(text), "t.bas:3:1: warning: line 10 is here twice: this one replaces the one at t.bas:2");
    CHECK_HAS(messages(text), "t.bas:6:1: warning: skipped: line 40 has nothing in it");
}

TEST_CASE("a backslash joins lines, unless a new line clearly follows") {
    CHECK(listed("10 DATA 1,\\\n2,\\ \n3\n20 REM /\\\n30 STOP") == "10 DATA 1,2,3\n20 REM /\\\\\n30 STOP\n");
    CHECK(listed("10 REM /\\\n20 : STOP") == "10 REM /\\\\\n20 : STOP\n");
    CHECK(listed("10 REM \\: \n20 STOP") == "10 REM \\{138}\n20 STOP\n");
}

TEST_CASE("a backslash with nothing to join is dropped, unless the line parses with it") {
    CHECK(listed("10 CLS:\\\n  \n20 CLS:\\\n30 CLS: REM /\\\n") == "10 CLS :\n20 CLS :\n30 CLS : REM /\\\\\n");
}

TEST_CASE("lines that only make space are not joined") { CHECK(messages("10 CLS\n20:\n30:\n40 CLS").empty()); }

TEST_CASE("a line may end with THEN, and a bad line that is there twice is no sign of wrapping") {
    CHECK(messages("20 IF 1 THEN\n30 : STOP").empty());
    CHECK(listed("20 IF A THEN\n30 :A=1\n30 END", {.dialect = syntax::Dialect::microsoft}) ==
          "20 IF A THEN 30 :A=1\n30 END\n");
    CHECK(messages(tests::repeated("2 LET a=\"\"\n", 4)).find("joined") == std::string::npos);
}

TEST_CASE("the warning names the rows that were joined") {
    CHECK_HAS(messages("10 GO TO\n20\n20 PRINT 1+\n2+\n3"),
              "t.bas:2:1: warning: joined to the line above, as are rows 4, 5");
}

TEST_CASE("an indented row goes on with the line above") {
    CHECK(listed("10 IF a THEN\n     STOP\n20 CLS") == "10 IF a THEN STOP\n20 CLS\n");
}

TEST_CASE("hard-wrapped lines are joined wherever the breaks fall") {
    for (const std::size_t width : {32, 80})
        for (std::size_t shift = 0; shift < 32; ++shift)
            for (const bool trim : {false, true}) {
                const std::string rows = wrapped(longLines(shift), width, trim);
                CAPTURE(rows);
                CHECK(listed(rows) == listed(longLines(shift)));
            }
    CHECK_HAS(messages(wrapped(longLines(0), 32, false)), "the file is wrapped at column 32");
}

TEST_CASE("lines wrapped between words are joined with a space") {
    CHECK(listed("10 PRINT \"one two three four five\nsix seven eight nine ten eleven\ntwelve\"\n20 STOP") ==
          "10 PRINT \"one two three four five six seven eight nine ten eleven twelve\"\n20 STOP\n");
}

TEST_CASE("rows whose numbers rise are never joined") {
    for (const std::string_view text : {
             "10 X=0:PRINT \"THIS STRING IS LEFT OPEN\n20 A=1\n30 PRINT \"SO IS THIS\n40 END\n",
             "10 A=0:PRINT \"THE VALUE IS NOW:\"\n20 REM-SET IT\"\n30 A=1\n40 B=2 'SIX\" NAILS\n50 C=3\n",
             "10 A=1:PRINT \"THE LONGEST ROW OF THEM ALL\"\n20 'REMARK\n30 PRINT A,\n40 ?A\n50 GOSUB\n60 COSUB 5\n",
         }) {
        CHECK(listed(text) == text);
        CHECK(messages(text).find("joined") == std::string::npos);
    }
    CHECK(listed("20 X=0:PRINT \"OUT OF ORDER AND OPEN\n10 A=1") ==
          "10 A=1\n20 X=0:PRINT \"OUT OF ORDER AND OPEN\n");
}

TEST_CASE("lines wrapped between words at a ragged width are joined") {
    const std::string whole =
        "10 IF A$=\"N\" AND A(R,1)=0 THEN PRINT \"YOU HAVE 100 COINS AND 5 LIVES #1 OF 2\":GOTO 440\n"
        "20 PRINT:GOSUB 3520:PRINT 3*T + 5*S + 30*M:REM THE SCORE IN 1983 OR SO\n"
        "30 ON R GOSUB 1040,1100, 1170,1230:IF R = 6 OR R = 11 THEN 25 ELSE PRINT \"ICE\" ;N$ :X=1\n"
        "40 IF X THEN PRINT \"THE END OF IT\"\n";
    std::mt19937 chance(1);
    for (int round = 0; round < 200; ++round) {
        std::string rows = whole;
        for (std::size_t at = 0, column = 0; at < rows.size(); ++at, ++column) {
            if (rows[at] == ' ' && column > 12 && chance() % 3 == 0) rows[at] = '\n';
            if (rows[at] == '\n') column = 0;
        }
        CAPTURE(rows);
        CHECK(listed(rows) == whole);
    }
}

TEST_CASE("a wrapped remark may go on with a number and a keyword, but a whole line is not taken into it") {
    const std::string wrapped = "10 PRINT 1+\n2\n20 PRINT 3+\n4\n30 REM 1 for yes,\n";
    const std::string joined = "10 PRINT 1+ 2\n20 PRINT 3+ 4\n30 REM 1 for yes,";
    CHECK(listed(wrapped + "0 for no\n40 STOP") == joined + " 0 for no\n40 STOP\n");
    CHECK(listed(wrapped + "5 CLS\n40 STOP") == "5 CLS\n" + joined + "\n40 STOP\n");
}

TEST_CASE("a ragged row may follow a gap or a hyphen, but a heading or a note is no such row") {
    CHECK(listed("10 PRINT \"ICE-\n\nDRAGON\": GO TO\n\n10\n\n20 STOP") ==
          "10 PRINT \"ICE-DRAGON\": GO TO 10\n20 STOP\n");
    CHECK(listed("10 A=1:PRINT \"BYE\nOk") == "10 A=1:PRINT \"BYE\n");
    CHECK_HAS(listed("10 REM a\n\nSubroutines\n20 STOP"), "t.bas:3:1: this line has no number");
    CHECK_HAS(messages("10 PRINT 1+\n2"), "joined to the line above");
}

TEST_CASE("a label may have punctuation in it") {
    CHECK(listed("@a: GO TO @the-end.1\n@the-end.1: GO TO @a-1") == "10 GO TO 20\n20 GO TO 10-1\n");
}

TEST_CASE("a program's text has a greatest size") {
    const std::string row = "1 REM " + std::string(kMaxProgramText / 64, 'x') + "\n";
    CHECK_HAS(listed(tests::repeated(row, 64)), "t.bas:64:1: the program is too long");
}

TEST_CASE("lines with no numbers get them") {
    CHECK(listed("CLS\nPRINT 1,\\\n2\n") == "10 CLS\n20 PRINT 1,2\n");
    CHECK(listed("CLS\n50 PRINT 1\nGO TO 50\nSTOP") == "1 CLS\n50 PRINT 1\n51 GO TO 50\n52 STOP\n");
    CHECK(listed("#autoline 100,5\nCLS\nSTOP\n#autoline 200\nNEW") == "100 CLS\n105 STOP\n200 NEW\n");
    CHECK(listed("#AUTOLINE 100\nCLS\n200 STOP\n300 NEW") == "100 CLS\n200 STOP\n300 NEW\n");
    std::string many;
    for (int count = 0; count < 3000; ++count) many += "CLS\n";
    CHECK(loadBytes(many, "t.bas").program.program.lines.back().number == 9000);
}

TEST_CASE("labels") {
    CHECK(listed("@a: GO SUB @a_2\nPRINT \"x@y \\@a\"\n@a_2:\n\n GO TO @end\n@end:") ==
          "10 GO SUB 30\n20 PRINT \"x@y @a\"\n30 GO TO 40\n");
    CHECK_HAS(listed("@a: GO TO @b"), "t.bas:1:11: no line has the label @b:");
    CHECK_HAS(listed("CLS\nGO TO @b"), "t.bas:2:7: no line has the label @b:");
    CHECK_HAS(listed("@a: CLS\n@a: CLS"), "t.bas:2:1: the label @a is on an earlier line too");
}

TEST_CASE("a line is named as its file names it") {
    const SourceMap source = loadBytes("# notes\nCLS\n@loop:\nCLS\n\nCLS\nCLS\n50 STOP", "t.bas").source;
    CHECK(source.nameOfLine(1) == "row 2");
    CHECK(source.nameOfLine(2) == "@loop");
    CHECK(source.nameOfLine(4) == "@loop+2");
    CHECK(source.nameOfLine(50) == "50");
    CHECK(source.lineOfLabel("loop+2") == 4);
}
