#include "interpreter/syntax/escapes.hpp"

#include <doctest/doctest.h>

using namespace inkey::syntax;

TEST_CASE("zmakebas's escapes") {
    CHECK(unescape(R"(\a\U\*\\\@`^)", Escapes::zmakebas) == "\x90\xA4\x7F\\@`^");
    CHECK(unescape(R"(\  \ '\' \ .\. \::)", Escapes::zmakebas) == "\x80\x81\x82\x84\x88\x8F");
    CHECK(unescape(R"(\{16}\{0x11}\{255})", Escapes::zmakebas) == "\x10\x11\xFF");
    CHECK(unescape(R"(\#145\{i2})", Escapes::zmakebas) == R"(\#145\{i2})");
}

TEST_CASE("BASin's escapes") {
    CHECK(unescape(R"(\#145\`\{i2p7}\{f1}\{b1}\{vi}\{o1})") == "\x91`\x10\2\x11\7\x12\1\x13\1\x14\1\x15\1");
    CHECK(unescape(R"(\{vn}\{a3,4}\{t5})") == std::string("\x14\0\x16\3\4\x17\5\0", 8));
}

TEST_CASE("bas2tap's escapes") {
    CHECK(unescape("{A}{u}{91}{(C)}{-1}{-8}{+1}{+8}", Escapes::bas2tap) == "\x90\xA4\x91\x7F\x81\x80\x8E\x8F");
    CHECK(unescape("{INK 2}{inverse 1}{AT 3,4}{TAB 5,1}", Escapes::bas2tap) == "\x10\2\x14\1\x16\3\4\x17\5\1");
    CHECK(unescape(R"({score}{}{V}\a)", Escapes::bas2tap) == R"({score}{}{V}\a)");
}

TEST_CASE("what is no escape stays as it is") {
    for (const char* text : {R"(\z)", R"(\{256})", R"(\{12)", R"(\{})", R"(\#300)", R"(\")", "\\"})
        CHECK(unescape(text) == text);
    CHECK(unescape(R"(\a{A})", Escapes::none) == R"(\a{A})");
}

TEST_CASE("Unicode") {
    CHECK(unescape("£©↑ⒶⓊ▝█") == "`\x7F^\x90\xA4\x81\x8F");
    CHECK(unescape("“a”\u00A0‘b’\t−1\u200B…≠") == "\"a\" 'b' -1...<>");
    CHECK(unescape("\"say “hi”\"") == "\"say \"\"hi\"\"\"");
    CHECK(unescape("é\xFF") == "??");
}

TEST_CASE("every byte has an escape that gives it back") {
    std::string all;
    for (int code = 0; code < 256; ++code) all += static_cast<char>(code);
    CHECK(unescape(escape(all), Escapes::zmakebas) == all);
}
