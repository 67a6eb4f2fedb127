#include "interpreter/syntax/listing.hpp"

#include <doctest/doctest.h>

#include "interpreter/syntax/parser.hpp"
#include "interpreter/syntax/tokeniser.hpp"

using namespace inkey::syntax;

TEST_CASE("a listing is the text that gives the same bytes") {
    for (const char* text : {
             R"(IF a<>1.5 OR NOT b THEN PRINT AT 1,2;RND;"\a\::\*\\": GO TO 10)",
             R"(PRINT "\{16}\{65}\{245}\{123}a}")",
             R"(REM \{32}x\{0}\{13}\{14}" \{32})",
             R"(REM \{136})",
             R"(PRINT \{32}1\{14}\{0}\{0}\{2}\{0}\{0};3)",
             R"(\{17}\{6} CLS)",
             R"(PRINT \{105}nk;a\{60}-1)",
         }) {
        const std::string bytes = tokenise(text);
        CHECK(tokenise(listLine(bytes).text) == bytes);
    }
    CHECK(listLine(tokenise("if a<=b then print\"x\";:goto10")).text == "IF a<=b THEN PRINT \"x\";: GO TO 10");
}

TEST_CASE("a name that is spelled like a keyword is listed plainly if the program assigns to it") {
    const Program program{.lines = {{10, tokenise("LET ink=2")}}};
    CHECK(listLine("\xF5ink", Dialect::sinclair, vocabularyOf(program)).text == "PRINT ink");
    CHECK(listLine("\xF5ink").text == R"(PRINT \{105}nk)");
}

TEST_CASE("a statement's span has its place in the listing") {
    const std::string bytes = tokenise("LET a=10: PRINT \"\\a\";20: CLS");
    const Listing listing = listLine(bytes);
    const Span place = listing.placeOf(parseLine(bytes).statements[1].span);
    CHECK(listing.text.substr(place.begin, place.end - place.begin) == "PRINT \"\\a\";20");
}

TEST_CASE("a Microsoft line is listed as it was typed") {
    CHECK(listLine("print  \"/\\\" : x=1", Dialect::microsoft).text == "print  \"/\\\" : x=1");
}

TEST_CASE("any string can go in a message") {
    CHECK(printable("a`\x8F\x90\x1B\x10\2\xFF") == R"(a£█\a\{27}\{16}\{2}\{255})");
}
