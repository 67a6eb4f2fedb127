#include "interpreter/syntax/tokeniser.hpp"

#include <doctest/doctest.h>

#include "interpreter/syntax/parser.hpp"

using namespace inkey::syntax;

namespace {

/// The stored line with each keyword in square brackets, and no hidden numbers.
std::string reading(std::string_view typed, const Vocabulary& vocabulary = {}) {
    const std::string bytes = tokenise(typed, vocabulary);
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += bytes[at] == '\x0E' ? 6 : 1) {
        if (isKeyword(static_cast<unsigned char>(bytes[at])))
            text += "[" + std::string(spelling(static_cast<Keyword>(bytes[at]))) + "]";
        else if (bytes[at] != '\x0E')
            text += bytes[at];
    }
    return text;
}

Vocabulary knowing(std::string_view line, bool crunched = false) {
    Vocabulary vocabulary;
    vocabulary.learnLine(line);
    vocabulary.crunched = crunched;
    return vocabulary;
}

}  // namespace

TEST_CASE("a line is stored as the editor stores it") {
    CHECK(tokenise("LET A = 1") == std::string("\xF1"
                                               "A = 1\x0E\0\0\1\0\0",
                                               12));
    CHECK(tokenise("DEF FN f(x)=x") == std::string("\xCE"
                                                   "f(x\x0E\0\0\0\0\0)=x",
                                                   13));
    CHECK(reading("if a <> b  then goto 5 : rem  print  x") == "[IF]a[<>]b[THEN][GO TO]5 :[REM]print  x");
    CHECK(reading("PRINT \"AT <> TO\";total") == "[PRINT]\"AT <> TO\";total");
}

TEST_CASE("short spellings are keywords only where a statement starts") {
    CHECK(reading("RANDOMISE: RAND 1: CONT: OPEN#2,\"s\"") ==
          "[RANDOMIZE]:[RANDOMIZE]1:[CONTINUE]:[OPEN #]2,\"s\"");
    CHECK(reading("PRINT rand+cont") == "[PRINT]rand+cont");
}

TEST_CASE("keywords with no spaces") {
    CHECK(reading("LETtotal=0:FORi=1TOtotal:NEXTi") == "[LET]total=0:[FOR]i=1[TO]total:[NEXT]i");
    CHECK(reading("IFaANDNOTbTHENPRINTATa,b;CHR$c") == "[IF]a[AND][NOT]b[THEN][PRINT][AT]a,b;[CHR$]c");
    CHECK(reading("PRINTATn,1;INKEY$") == "[PRINT][AT]n,1;[INKEY$]");
    CHECK(reading("PRINTATn+1,1;ATN-1") == "[PRINT][AT]n+1,1;[ATN]-1");
    CHECK(reading("REMARKABLE!") == "[REM]ARKABLE!");
    const Vocabulary names = knowing("LETscore=0:READcost,stop", true);
    CHECK(reading("IFscoreORcostTHENPRINTCOSx;stop", names) == "[IF]score[OR]cost[THEN][PRINT][COS]x;stop");
}

TEST_CASE("a word in a spaced line is never cut up") {
    CHECK(reading("PRINT cost;score;interest") == "[PRINT]cost;score;interest");
    CHECK(reading("runs+letter") == "runs+letter");
    CHECK(tokeniseLine("remaining=5", Escapes::basin, {}).error);
    CHECK(tokeniseLine("letter=5", Escapes::basin, {}).error);
}

TEST_CASE("a keyword is a name where the program assigns to it and it parses as one") {
    const Vocabulary names = knowing("LET ink=1: READ val,in2: INPUT \"?\";line: IF a THEN LET time to go=1");
    CHECK(reading("INK ink: PRINT INK 2;INK ink;ink+val", names) == "[INK]ink:[PRINT][INK]2;[INK]ink;ink+val");
    CHECK(reading("PRINT VAL \"1\";VAL (a$);val;IN 3;in2", names) == "[PRINT][VAL]\"1\";[VAL](a$);val;[IN]3;in2");
    CHECK(reading("INPUT LINE a$: FOR i=line TO time to go", names) == "[INPUT][LINE]a$:[FOR]i=line[TO]time to go");
    CHECK(reading("PRINT w OR d", knowing("READ ink,word")) == "[PRINT]w[OR]d");
    CHECK(reading("ink*2", names) == "ink*2");
    CHECK(tokeniseLine("PRINT paper", Escapes::basin, names).error);
}

TEST_CASE("what INPUT prints is not a name") {
    CHECK(reading("INPUT INK 2;AT0,0;a: INPUT PI: INPUT NOT PI") ==
          "[INPUT][INK]2;[AT]0,0;a:[INPUT][PI]:[INPUT][NOT][PI]");
}

TEST_CASE("each byte knows its place in the typed text") {
    const Tokenised line = tokeniseLine("PRINT \"£\\a\";1;x", Escapes::basin, {});
    CHECK(line.bytes.origins == std::vector<std::uint32_t>{0, 6, 7, 9, 11, 12, 13, 14, 14, 14, 14, 14, 14, 14, 15});
    CHECK(line.bytes.originOf(99) == 16);
}

TEST_CASE("a foreign character is noted outside remarks") {
    CHECK(tokeniseLine("PRINT \"é\"", Escapes::basin, {}).foreign == 7);
    CHECK_FALSE(tokeniseLine("REM é", Escapes::basin, {}).foreign);
}
