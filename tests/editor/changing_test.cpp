#include "interpreter/driver/user_error.hpp"
#include "interpreter/tools/editor/numbering.hpp"
#include "interpreter/tools/editor/rename.hpp"
#include "tests/editor/marked.hpp"

namespace inkey::editor {
namespace {

/// The new name is in the last row, as a comment.
std::string renamed(const Document& document, std::size_t cursor) {
    const std::string& text = document.text().bytes();
    const std::size_t comment = text.rfind("\n#");
    try {
        return applyEdits(text.substr(0, comment), rename(document, cursor, text.substr(comment + 2)));
    } catch (const driver::UserError& refusal) {
        return refusal.what();
    }
}

std::string outcomeOf(const Document& document, const convert::TextRenumbering& result) {
    std::string text = hasErrors(result.diagnostics) ? "" : applyEdits(document.text().bytes(), result.edits);
    for (const source::Diagnostic& diagnostic : result.diagnostics) text += '/' + diagnostic.message;
    return text;
}

}  // namespace

TEST_CASE("renaming") {
    checkEach(renamed,
              {
                  {"10 LET |s=1: DIM s(1): PRINT S;s(s);VAL \"s*2\";\"s\"\n#high score",
                   "10 LET high score=1: DIM s(1): PRINT high score;s(high score);VAL \"high score*2\";\"s\""},
                  {"10 LET a|$=\"\": PRINT a$( TO 0)\n#b", "10 LET b$=\"\": PRINT b$( TO 0)"},
                  {"10 LET x=1: DEF FN f(|x)=x*x: PRINT FN f(x)\n#y", "10 LET x=1: DEF FN f(y)=y*y: PRINT FN f(x)"},
                  {"@the-e|nd: GO TO @the-end+1\n#top", "@top: GO TO @top+1"},
                  {"@a|: GO TO @a: GO TO VAL \"@a\"\n#top", "@top: GO TO @top: GO TO VAL \"@top\""},
                  {"Var n: Num = 4\n10 PRINT |n\n#lives", "Var lives: Num = 4\n10 PRINT lives"},
                  {"10 A|$=\"\": PRINT LEFT$(A$,1)\n#HERO$", "10 HERO$=\"\": PRINT LEFT$(HERO$,1)"},
                  {"10 LET |a=1\n20 PRINT (b\n#c", "10 LET c=1\n20 PRINT (b"},
              });
}

TEST_CASE("a name that would change the program is refused") {
    checkEach(
        renamed,
        {
            {"10 FOR |i=1 TO 2: NEXT i\n#row", "on a Spectrum the name of a loop's variable is one letter"},
            {"10 LET |a$=\"\"\n#name$", "on a Spectrum the name of a string is one letter"},
            {"10 DIM |a(2)\n#map", "on a Spectrum the name of an array is one letter"},
            {"10 LET |a=1\n#a$", "a$ would change its type: try a"},
            {"10 LET |a=1\n#2a", "a name starts with a letter, and goes on with letters and digits"},
            {"10 LET |a=1\n#a_b", "a name starts with a letter, and goes on with letters and digits"},
            {"10 LET |a=1\n#goto", "GO TO is a keyword"},
            {"10 LET |a=1: LET my b=2\n#MyB", "the program has a MyB already"},
            {"10 LET |a=1: DEF FN f(x)=x+a\n#x",
             "with the name x, the program would be read differently: try another"},
            {"10 B=1:FOR|I=1TO9:NEXT\n#SCORE",
             "with the name SCORE, the program would be read differently: try another"},
            {"10 LET |a=1\n20 PRINT (a\n#b", "line 20 has an error and may use a: mend it first"},
            {"10 LET |x=1: LET f$=\"x*x\": PRINT VAL f$\n#y", "a string in line 10 names x, and VAL may read it"},
            {"10 LET |x=1: READ e$: LET f$=e$: PRINT VAL f$\n20 DATA \"x\"\n#y",
             "a string in line 20 names x, and VAL may read it"},
            {"10 LET |x=1\n20 MERGE \"lib\"\n#y", "the lines that are MERGEd in line 20 may use x"},
            {"10 INPUT LINE f$: FOR |x=1 TO 9: PLOT x,VAL f$: NEXT x\n#y",
             "VAL reads an answer, so what is typed at line 10 may use x"},
            {"10 LET |yes=1: INPUT a: PRINT a\n#y", "an answer to the INPUT in line 10 may use yes"},
            {"1|0 CLS\n#a", "a line has no name to change: renumber it"},
        });
}

TEST_CASE("a program that depends on its numbers or its layout is not renumbered") {
    const auto ask = [](const Document& document, std::size_t) {
        source::Loaded stored = document.loaded();
        convert::renumber(stored, {100, 5});
        const convert::TextRenumbering result = convert::renumberText(document.loaded(), {100, 5});
        CHECK(hasErrors(stored.diagnostics) == hasErrors(result.diagnostics));
        CHECK(hasErrors(stored.diagnostics) == (stored.program.program == document.loaded().program.program));
        return outcomeOf(document, result);
    };
    checkEach(ask,
              {
                  {"|1 MERGE \"lib\"",
                   "/nothing is renumbered, because the lines that this MERGE brings in go by the old numbers"},
                  {"|1 POKE 23618,2: POKE 23620,1\n2 CLS",
                   "/nothing is renumbered, because the system variable at 23618 holds a line's number"},
                  {"|1 DEF FN w(a)=PEEK a: PRINT FN w(23621)",
                   "/nothing is renumbered, because the system variable at 23621 holds a line's number"},
                  {"|1 GO TO 3\n2 REM code\n3 PRINT USR 23773",
                   "/nothing is renumbered, because 23773 leads into the program's own text, which would move from "
                   "line 1 on"},
                  {"|1 GO TO 3\n2 REM code\n3 FOR a=23773 TO 23776: POKE a,0: NEXT a",
                   "/nothing is renumbered, because 23773 leads into the program's own text, which would move from "
                   "line 1 on"},
                  {"|1 GO TO 3\n2 REM code\n3 PRINT USR (PEEK 23635+256*PEEK 23636+18)",
                   "/nothing is renumbered, because 23635 leads into the program's own text, which would move from "
                   "line 1 on"},
                  {"|1 REM code\n2 PRINT USR 23760: GO TO 2", "100 REM code\n105 PRINT USR 23760: GO TO 105"},
                  {"|1 GO TO SGN PI: RUN NOT PI", "100 GO TO 100: RUN NOT PI"},
              });
}

TEST_CASE("renumbering from a line leaves those before it") {
    source::Loaded loaded = source::loadBytes("1 GO TO 3\n2 CLS\n3 GO TO 1", "t.bas");
    convert::renumber(loaded, {100, 5, 2});
    CHECK(toMemory(loaded.program.program) ==
          toMemory(source::loadBytes("1 GO TO 105\n100 CLS\n105 GO TO 1", "t.bas").program.program));
    convert::renumber(loaded, {1, 5, 2});
    CHECK_FALSE(loaded.ok());
}

TEST_CASE("renumbering a file keeps its text") {
    const auto ask = [](const Document& document, std::size_t) {
        return outcomeOf(document, convert::renumberText(document.loaded(), {100, 5}));
    };
    checkEach(
        ask,
        {
            {"|# é\n#autostart 2\n  1 goto 2 : REM 2\n\n  2 RESTORE VAL \"1\": GO TO 9999",
             "# é\n#autostart 105\n100 goto 105 : REM 2\n\n105 RESTORE VAL \"100\": GO TO 9999"},
            {"|1 LET top=2: LET n=2\n2 PRINT n: GO TO top", "100 LET top=105: LET n=2\n105 PRINT n: GO TO top"},
            {"|@a: CLS\n5 CLS\nCLS\n7 GO TO @a: GO TO 6", "@a: CLS\n105 CLS\nCLS\n115 GO TO @a: GO TO 106"},
            {"|1 CLS\nGO TO 1\n2 CLS",
             "100 CLS\nGO TO 1\n105 CLS/this has an error, so any jump in it is not renumbered"},
            {"|1 A=1:ON A GOTO 1,2\n2 IFATHEN1ELSE2", "100 A=1:ON A GOTO 100,105\n105 IFATHEN100ELSE105"},
            {"|Var i: NumFOR = 1, 5, 1, 2, 1\n1 CLS\n2 NEXT i",
             "Var i: NumFOR = 1, 5, 1, 105, 1\n100 CLS\n105 NEXT i"},
            {"|1 GO TO 1+RND",
             "100 GO TO 1+RND/this line number is computed, so it is not renumbered: mend it by hand"},
            {"|1 CLS\n1 STOP",
             "/the lines would not keep their order: take out any that is here twice, and try again"},
            {"|@a: GO TO @a", "/these lines have no numbers to change"},
        });
}

TEST_CASE("renumbering a selection, here from the cursor to a blank row") {
    const auto ask = [](const Document& document, std::size_t cursor) {
        const convert::LineSelection lines =
            linesIn(document, {cursor, document.text().bytes().find("\n\n")}).value();
        return outcomeOf(document, convert::renumberText(document.loaded(), spreadOut(document, lines), lines));
    };
    checkEach(ask, {
                       {"5 GO TO 12: GO TO 99\n|10 CLS\n11 CLS\n12 CLS\n\n100 GO TO 11",
                        "5 GO TO 30: GO TO 99\n10 CLS\n20 CLS\n30 CLS\n\n100 GO TO 20"},
                       {"|10 CLS\n11 CLS\n12 GO TO 15\n\n20 CLS", "10 CLS\n12 CLS\n14 GO TO 15\n\n20 CLS"},
                       {"|10 CLS\n11 GO TO 15\n\n30 CLS", "10 CLS\n20 GO TO 30\n\n30 CLS"},
                   });
    const Document document(Text("10 CLS\n20 CLS\n30 CLS"));
    CHECK(outcomeOf(document, convert::renumberText(document.loaded(), {29, 1}, {{0, 2}})) ==
          "/2 lines from 29 in steps of 1 do not fit from 1 to 29");
}

}  // namespace inkey::editor
