// Telling the dialect, and what becomes of bad lines.
#include "interpreter/syntax/microsoft/keywords.hpp"
#include "interpreter/tools/check/check.hpp"
#include "tests/microsoft/listing.hpp"

namespace inkey::tests {
namespace {

using syntax::Dialect;

source::Loaded load(const std::string& text, std::optional<Dialect> dialect = {}) {
    return source::loadBytes(text, "t.bas", {.dialect = dialect});
}

std::string firstMessage(const std::string& text, Dialect dialect = Dialect::microsoft) {
    const source::Loaded loaded = load(text, dialect);
    return loaded.diagnostics.empty() ? "" : loaded.diagnostics[0].message;
}

bool has(const std::string& text, std::string_view part) { return text.find(part) != std::string::npos; }

TEST_CASE("a word that Sinclair BASIC lacks marks the dialect, and a remark marks nothing") {
    for (const char* text :
         {"10 PRINT 1\n20 END", "10 PRINT MID$(\"AB\",2)", "10 FOR I=1 TO 2: NEXT", "10 ' hi", "10 LET A=1 ' ink 2",
          "10 A=1: PRINT A ' look at this", "10 A%=1", "10 DEFINT A-Z", "10 PRINT USING \"#\";1",
          "10 PRINT 7 MOD 5", "10 PRINT STRING$(3,42)", "10 WHILE 0: WEND", "10 A=1\n20 END\n30 WRITTEN AT HOME"})
        CHECK_MESSAGE(load(text).program.program.dialect == Dialect::microsoft, text);
    for (const char* text :
         {"10 PRINT 1'2", "10 PRINT \"END\": REM LEFT$(", "10 LET a$='x'", "10 PLOT 1,1\n20 END",
          "10 PRINT AT 1,1\n20 END", "10 LET end=1: PRINT end", "10 LET a mod b=1: PRINT a mod b"})
        CHECK_MESSAGE(load(text).program.program.dialect == Dialect::sinclair, text);
}

TEST_CASE("a bad line is a warning, an error to check, and a report when it is reached") {
    Spectrum spectrum("#inkey-dialect microsoft\n10 A=1:PRINT A\n20 PRINT 2:COSUB 10\n30 END");
    REQUIRE(spectrum.loaded.diagnostics.size() == 1);
    CHECK(spectrum.loaded.diagnostics[0].severity == source::Severity::warning);
    const std::vector<source::Diagnostic> checked = check::check(spectrum.loaded);
    REQUIRE(checked.size() == 1);
    CHECK(checked[0].severity == source::Severity::error);
    CHECK(spectrum.run().outputs.transcript == " 1 \n 2 \n");
    CHECK(spectrum.report() == "C Nonsense in BASIC, 20:2");
}

TEST_CASE("a file that is mostly bad lines is refused, as is Sinclair text with one") {
    CHECK(!load("10 A=1\n20 WHAT IS\n30 ALL THIS").ok());
    CHECK(!load("10 LET a=1\n20 STOP\n30 WHAT IS").ok());
}

TEST_CASE("READ does not pass over bad DATA") {
    Spectrum spectrum("10 A=1:READ A$\n20 END\n30 DATA \"A\"B\n40 DATA C");
    CHECK(spectrum.run().cause().starts_with("the DATA in line 30 cannot be read"));
}

TEST_CASE("every keyword that is not supported is named, wherever it stands") {
    for (const auto& [spelling, standing] : syntax::microsoft::allWords()) {
        if (standing != syntax::microsoft::Standing::unsupported) continue;
        const std::string word(spelling);
        for (const std::string& line : {word + " 1,2", "PRINT A " + word + " 2", "A=1+" + word + "(1)"})
            CHECK_MESSAGE(firstMessage("10 " + line).starts_with(word + " is not supported"), line);
    }
    for (const char* line :
         {"ON ERROR GOTO 10", "DEF SEG=0", "KEY 1,\"A\"", "LINE (1,1)-(2,2)", "PRINT#1,A", "LINE INPUT #1,A$",
          "RUN \"B\"", "TIME$=\"0\"", "DEF USR0=1", "FORI=1TO2:POKE1,2", "FORI=1TO2:IFPEEK(I)THEN10"})
        CHECK_MESSAGE(has(firstMessage(std::string("10 ") + line), "not supported"), line);
}

TEST_CASE("a slip of the typist or the scanner gets a likely mend") {
    const std::pair<const char*, const char*> cases[] = {
        {"PRINT 1:COSUB 10", "GOSUB"},
        {"IF A$=\"E\" AN> B=0 THEN 10", "AND"},
        {"IF B=1 THFN 10", "THEN"},
        {"IF AS=\"R\" THEN 10", "A$=\"R\""},
        {"IF A=\"R\" THEN 10", "A$=\"R\""},
        {"B=INT(RND(1),19)", "B=INT(RND(1)*19)"},
        {"PRINT \"DO\"\u00B7", "\"DO\";"},
        {"GOTO 1O", "10"},
        {"B=INT(B/2", "B=INT(B/2)"},
        {"*******", "REM *******"},
        {"B=1 20 RETURN", "to start a new line at 20"},
    };
    for (const auto& [line, mend] : cases) {
        const std::string message = firstMessage(std::string("5 INPUT A$,B\n10 ") + line);
        CHECK_MESSAGE(has(message, std::string("did you mean ") + mend + "?"), message);
    }
}

TEST_CASE("Sinclair BASIC names an ELSE and a misspelt keyword") {
    for (const char* line : {"IF 1 THEN PRINT \"a\" ELSE PRINT \"b\"", "IF 1 THEN LET a=b else LET a=2",
                             "IF 1 THEN GO TO 10 ELSE GO TO 20", "IF 1 THEN STOP ELSE CLS"})
        CHECK_MESSAGE(
            firstMessage(std::string("10 ") + line, Dialect::sinclair).starts_with("Sinclair BASIC has no ELSE"),
            line);
    CHECK(!has(firstMessage("10 PRINT \"ELSE\" 1", Dialect::sinclair), "ELSE"));
    CHECK(has(firstMessage("10 COSUB 100", Dialect::sinclair), "did you mean GOSUB?"));
    CHECK(has(firstMessage("10 pritn \"a\"", Dialect::sinclair), "did you mean PRINT?"));
}

}  // namespace
}  // namespace inkey::tests
