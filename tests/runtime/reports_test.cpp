// The causes that go with reports. The reports themselves are in the conformance cases.
#include "tests/runtime/spectrum.hpp"

namespace inkey::tests {

TEST_CASE("a report says what went wrong") {
    const std::pair<const char*, const char*> cases[] = {
        {"10 DIM a(3): PRINT a(4)", "a(4): a has 3 elements"},
        {"10 DIM a(3,2): PRINT a(0,1)", "a(0,1): a has 3 by 2 elements, numbered from 1"},
        {"10 DIM a(3,2): PRINT a(1)", "a was made by DIM a(3,2), but has 1 subscript here"},
        {"10 PRINT score", "score has not been given a value"},
        {"10 PRINT a(1)", "there is no array a: DIM a(...) must run first"},
        {R"(10 PRINT "abc"(2 TO 4))", "(2 TO 4): the string has 3 characters"},
        {"10 INK 10", "INK takes 0 to 9, not 10"},
        {"10 PLOT 5,176", "5,176 is off the screen: x is 0 to 255 and y is 0 to 175"},
        {"10 POKE 65536,0", "POKE's address must be from 0 to 65535, not 65536"},
        {"10 READ a\n20 DATA \"x\"", "READ wants a number, but the next DATA, in line 20, is a string"},
        {"10 POKE 32768,207: POKE 32769,10: RANDOMIZE USR 32768", "raised by machine code"},
    };
    for (const auto& [program, cause] : cases) CHECK(Spectrum(program).run().cause() == cause);
}

TEST_CASE("an operand with no value is reported, whatever it meets") {
    for (const char* symbol : {"+", "-", "*", "/", "=", "<", ">"})
        for (const char* other : {"0", "1", "-1.5", "a(1)", "(1+RND)", "x"})
            for (const std::string& sum : {std::string("x") + symbol + other, other + std::string(symbol) + "x"})
                for (const std::string& use : {"LET y=" + sum, "PRINT " + sum, "IF " + sum + " THEN STOP"})
                    CHECK_MESSAGE(Spectrum("10 DIM a(1): " + use).run().cause() == "x has not been given a value",
                                  use);
}

TEST_CASE("VAL reads as far as an ENTER") {
    Spectrum spectrum(R"(10 PRINT VAL ("7"+CHR$ 13+"+x((");VAL$ ("""a"""+CHR$ 13+"b"): PRINT VAL (CHR$ 13+"1"))");
    CHECK(spectrum.run().row(0) == "7a");
    CHECK(spectrum.report() == "C Nonsense in BASIC, 10:2");
}

TEST_CASE("control codes in a cause are spelt out") {
    const std::string cause = Spectrum(R"(10 PRINT VAL (CHR$ 27+"[2J"))").run().cause();
    CHECK(cause.starts_with("VAL cannot read"));
    CHECK(cause.find('\x1B') == std::string::npos);
}

}  // namespace inkey::tests
