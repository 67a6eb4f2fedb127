#include "interpreter/runtime/basic/free_memory.hpp"
#include "interpreter/syntax/nesting.hpp"
#include "tests/repeated.hpp"
#include "tests/runtime/spectrum.hpp"

namespace inkey::tests {
namespace {

const runtime::Settings kLifted{.limitTo48K = false};

}  // namespace

TEST_CASE("running out of 48K names the option that lifts the limit") {
    for (const char* program : {"10 DIM a(9000)", "10 GO SUB 10", "10 LET a$=\"x\"\n20 LET a$=a$+a$: GO TO 20"}) {
        Spectrum spectrum(program);
        CHECK(spectrum.run().report().starts_with("4 Out of memory"));
        CHECK(spectrum.cause().find("--no-48k-limit") != std::string::npos);
    }
}

TEST_CASE("a program that is too big for 48K runs only with the limit lifted") {
    std::string program;
    for (int line = 1; line <= 500; ++line) program += std::to_string(line) + " REM " + repeated("x", 100) + '\n';
    program += "600 PRINT 7";
    CHECK(Spectrum(program).run().report().starts_with("4 Out of memory"));
    CHECK(Spectrum(program, kLifted).run().row(0) == "7");
}

TEST_CASE("the lifted limit is 64 MiB") {
    CHECK(Spectrum("10 DIM a$(1000,65000): PRINT LEN a$(1000)", kLifted).run().row(0) == "65000");
    CHECK(Spectrum("10 DIM a$(1100,65000)", kLifted).run().cause().find("64 MiB") != std::string::npos);
    CHECK(Spectrum("10 DIM a(65535,65535,65535,65535,65535)", kLifted).run().report() == "4 Out of memory, 10:1");
}

TEST_CASE("a string holds 65535 characters") {
    Spectrum spectrum("10 DIM a$(65535): LET b$=a$+\"\": PRINT LEN b$: LET b$=b$+\"x\"", kLifted);
    CHECK(spectrum.run().row(0) == "65535");
    CHECK(spectrum.cause() == "a string holds at most 65535 characters, not 65536");
}

TEST_CASE("GO SUB goes a million deep") {
    Spectrum spectrum("10 GO SUB 10", kLifted);
    runtime::run(spectrum.machine, runtime::kForever);
    CHECK(spectrum.cause() == "1000001 GO SUBs have not come to a RETURN");
}

TEST_CASE("FN and VAL recurse 500 deep, and stop before the stack does") {
    const std::string counting = "10 DEF FN c(n)=VAL ((\"\\{168}c(n-1)+1\" AND n)+(\"0\" AND NOT n))\n";
    CHECK(Spectrum(counting + "20 PRINT FN c(500)").run().row(0) == "500");

    const std::string longest = repeated("+\"\"", syntax::kMaxChain - 2);
    for (const std::string& endless :
         {std::string("10 DEF FN a()=FN a(): PRINT FN a()"),
          std::string("10 LET a$=CHR$ 174+\"a$\": PRINT VAL$ a$"),
          "10 DEF FN a$()=FN a$()" + longest + ": PRINT FN a$()",
          "10 DEF FN a()=FN a()" + repeated("+1", syntax::kMaxChain - 2) + ": PRINT FN a()"}) {
        Spectrum spectrum(endless, kLifted);
        runtime::run(spectrum.machine, runtime::kForever);
        CHECK(spectrum.cause().starts_with("FN or VAL is nested too deep"));
    }
}

TEST_CASE("a time limit that falls in a short FN lets its statement end") {
    Spectrum spectrum("10 DEF FN f()=VAL a$\n20 LET a$=\"7\": PRINT FN f(): STOP");
    while (spectrum.machine.statements < 3) runtime::run(spectrum.machine, spectrum.machine.clock.now + 1);
    CHECK(spectrum.row(0) == "7");
}

TEST_CASE("one statement that would run for years can be stopped") {
    std::string program = "1 DEF FN a()=1\n";
    for (char name = 'b'; name <= 'z'; ++name)
        program += std::to_string(name) + " DEF FN " + name + "()=0" +
                   repeated(std::string("+FN ") + char(name - 1) + "()", 4) + '\n';
    program += "200 PRINT FN z()";

    Spectrum spectrum(program);
    CHECK(runtime::run(spectrum.machine, 60 * runtime::kTicksPerSecond) == runtime::Stop::budget);
    CHECK(spectrum.machine.clock.now < 61 * runtime::kTicksPerSecond);
    CHECK(spectrum.report() == "still running");
    runtime::pressBreak(spectrum.machine);
    CHECK(spectrum.report() == "L BREAK into program, 200:1");
}

}  // namespace inkey::tests
