#include "interpreter/tape/saved_variable.hpp"
#include "tests/source/loading.hpp"

using namespace inkey;
using namespace inkey::source;
using inkey::syntax::Dialect;
using inkey::syntax::Escapes;

namespace {

Dialect dialectOf(std::string_view text) { return loadBytes(text, "t.bas").program.program.dialect; }

}  // namespace

TEST_CASE("the escape style is found from the file") {
    const std::string expected = "10 PRINT \"\\a\\{16}\\{2}\"\n";
    for (const char* text : {R"(10 PRINT "{A}{INK 2}")", R"(10 PRINT "\#144\{i2}")", R"(10 PRINT "Ⓐ\{16}\{2}")"}) {
        CHECK(listed(text) == expected);
        CHECK(messages(text).empty());
    }
    CHECK(listed(R"(10 PRINT "{score} {} \")") == "10 PRINT \"{score} {} \\\\\"\n");
}

TEST_CASE("a doubtful escape gets a warning that names the option, and the option settles it") {
    for (const char* text : {R"(10 PRINT "{a}")", R"(10 PRINT "{a} {name}")", R"(10 PRINT "C:\games")",
                             R"(10 PRINT "/\  /\")", R"(10 PRINT "\a\b\z")"}) {
        CHECK_HAS(messages(text), "--escapes");
        CHECK(messages(text, {.escapes = Escapes::none}).empty());
    }
    CHECK(listed(R"(10 PRINT "/\  /\")") == "10 PRINT \"/\\\\  /\\\\\"\n");
}

TEST_CASE("bas2tap's tokens, and its tab") {
    CHECK(listed("10\tPRINT \"{CODE}\t{CAT}\"") == "10 PRINT \"\\{175}\\{6}\\{207}\"\n");
    CHECK(listed("10 PRINT \"{cat}\t{dog}\"") == "10 PRINT \"\\{123}cat} {dog}\"\n");
}

TEST_CASE("a byte that Windows-1252 leaves undefined gets a warning") {
    for (const char* byte : {"\x81", "\x8D", "\x8F", "\x90", "\x9D"})
        CHECK_HAS(messages(std::string("10 PRINT \"") + byte + '"'), "a Spectrum has no such character");
}

TEST_CASE("shorthands stay as they are in strings and remarks") {
    CHECK(listed("#define N=3\n10 PRINT #N;\"#N bin 0x1\";BIN 0x1F: REM #N") ==
          "10 PRINT 3;\"#N bin 0x1\"; 31: REM #N\n");
    CHECK_HAS(messages("10 PRINT 1:;2"), "expected a statement");
}

TEST_CASE("one line with no spaces tells how to read the others") {
    CHECK(listed("10 LET y=INTx+cost\n20 LETcost=1") == "10 LET y=INT x+cost\n20 LET cost=1\n");
    CHECK(listed("10 LET y=INTx") == "10 LET y=INTx\n");
}

TEST_CASE("a name can be assigned after its use, or be a saved variable") {
    CHECK(listed("10 PRINT ink\n20 READ ink") == "10 PRINT ink\n20 READ ink\n");
    CHECK(messages("Var at: Num = 1\n10 PRINT at").empty());
}

TEST_CASE("the start line") {
    const auto start = [](const std::string& header) {
        return loadBytes(header + "\n30 STOP", "t.bas").program.autostart;
    };
    CHECK(start("Check 1A2B\nAuto 20") == 20);
    CHECK(start("Auto 8224") == std::nullopt);
    CHECK(start("Auto 10000") == std::nullopt);
    CHECK(start("#autostart 20") == 20);
    CHECK(start("10 CLS\n#autostart") == 30);
    CHECK(start("Auto @go\n10 CLS\n@go:") == 30);
    CHECK_HAS(messages("Auto @go\nSTOP"), "t.bas:1:1: no line has the label @go:");
    CHECK(start("") == std::nullopt);
    CHECK_HAS(messages("#autostart soon\n10 STOP"), "t.bas:1:1: this directive needs a line number");
}

TEST_CASE("BASin's saved variables") {
    const Loaded loaded = loadBytes(R"(Var Hi Score: Num = -1.5
Var a$: Str = "say "hi", \a"
Var v: NumArray(2, 1) = 7, 1E3
Var b$: StrArray(3, 3) = "a",", "b", "c"d"
Var i: NumFOR = 1, 9, 2, 300, 4
Var c$: StrArray(3, 2) = "abc"
Var d$: StrArray(2, 2) = "a"
10 STOP)",
                                    "t.bas");
    std::string_view bytes = loaded.program.variables;
    const std::vector<tape::SavedVariable> variables = tape::decodeVariables(bytes);
    REQUIRE(variables.size() == 7);
    CHECK(variables[0].name == "hiscore");
    CHECK(variables[0].numbers[0].toDouble() == -1.5);
    CHECK(variables[1].characters == "say \"hi\", \x90");
    CHECK(variables[2].sizes == std::vector{2, 1});
    CHECK(variables[2].numbers[1].toDouble() == 1000);
    CHECK(variables[3].characters == "a\",b  c\"d");
    CHECK(variables[4].loopLine == 300);
    CHECK(variables[4].loopStatement == 4);
    CHECK(variables[5].characters == "abc   ");
    CHECK(variables[6].characters == "a   ");
}

TEST_CASE("a bad saved variable is an error") {
    for (const char* variable : {"a: Num = x", "a: Num = 1e99", "a: Real = 1", "ab: NumArray(1) = 1", "a$: Str = x",
                                 "a: NumArray(2) = 1", "a: NumArray(9999, 9999) = 1", "a: NumFOR = 1", ": Num = 1"})
        CHECK_HAS(listed(std::string("Var ") + variable + "\n10 STOP"), "t.bas:1:1: this saved variable");
}

TEST_CASE("a file is Microsoft if it has that dialect's marks and none of Sinclair's") {
    for (const char* text :
         {"10 A=1", "10 IF A THEN 10", "10 PRINT RND(1)", "10 IFA$=B$THEN10", "10 IN=1: B$(1,(2))=C$",
          "10 A=INK2: DATA SIN CITY\n20 REM PRINT AT 1,1\n30 PRINT \"INK 2\";TAB(3)"})
        CHECK_MESSAGE(dialectOf(text) == Dialect::microsoft, text);
    for (const char* text :
         {"10 PRINT 1", "10 LET a=1: b=2", "10 a=1: PRINT AT 1,1", "10 a=1: BORDER 0", "10 a$=b$(1 TO 2)",
          "10 a=INT b", "10 a$=CHR$65", "10 FORi=1TO2:LETa=1", "10 PRINT \"THEN 10\": REM a=RND(1)"})
        CHECK_MESSAGE(dialectOf(text) == Dialect::sinclair, text);
    CHECK(loadBytes("10 A=1", "t.bas", {.dialect = Dialect::sinclair}).program.program.dialect ==
          Dialect::sinclair);
}

TEST_CASE("a slip in a Spectrum program gets the Spectrum's message") {
    CHECK(messages("10 x=5\n20 PLOT x,x") ==
          "t.bas:1:4: an assignment starts with LET: try LET x=...\n10 x=5\n   ^\n");
    CHECK(listed("10 LET a=1\n20 IF a THEN 40\n40 PRINT (a=1)").starts_with("t.bas:2:14: a jump needs GO TO"));
}

TEST_CASE("a note says why a file was read as Microsoft BASIC, unless it was declared to be") {
    CHECK_HAS(messages("10 x=5\n20 PRINT x"),
              "t.bas:1:4: note: read as Microsoft BASIC, since Sinclair BASIC has no assignment without LET");
    CHECK_HAS(messages("10 PRINT 1\n20 END"),
              "t.bas:2:4: note: read as Microsoft BASIC, since Sinclair BASIC has no END");
    CHECK(messages("10 x=5", {.dialect = Dialect::microsoft}).empty());
    CHECK(messages("#inkey-dialect microsoft\n10 x=5").empty());
    CHECK(dialectOf("#inkey-dialect Microsoft\n10 PRINT 1") == Dialect::microsoft);
    CHECK_HAS(messages("#inkey-dialect sinclair\n10 x=5"), "an assignment starts with LET");
    CHECK_HAS(messages("#inkey-dialect bbc\n10 STOP"), "t.bas:1:1: this directive needs sinclair or microsoft");
}

TEST_CASE("a Microsoft line is kept as typed, and its errors name the dialect") {
    const Loaded loaded = loadBytes("65529   x=\"\\a£\"+", "t.bas");
    CHECK(loaded.program.program.lines.at(0) == inkey::syntax::Line{65529, "x=\"\\a`\"+", 1});
    CHECK_HAS(format(loaded.diagnostics), "Microsoft");
    CHECK_HAS(messages("65530 A=1"), "line numbers go up to 65529");
}
