#include "interpreter/tape/compiled.hpp"
#include "tests/compile/running.hpp"

namespace inkey::compile {
namespace {

/// As a Spectrum has it: one line of BASIC, and machine code that inkey knows nothing about.
source::Loaded asTape(source::Loaded loaded) {
    replaceWithCompiled(loaded.program);
    return loaded;
}

TEST_CASE("a report names the statement that made it, however deep the GO SUBs and the calls") {
    const std::string far = "5 LET a=0\n9000 PRINT \"" + std::string(400, 'x') + "\": GO SUB 9500+a\n";
    for (const std::string& text :
         {far + "9500 PRINT 1+FN f(2)*3: DEF FN f(x)=x/a", far + "9500 READ b: DATA SQR (a-1)"}) {
        const std::string report = same(text).report();
        CHECK(report.ends_with(", 9500:1"));
        CHECK(Run(asTape(compiled(basic(text)))).report() == report);
    }
    CHECK(same("10 GO SUB 10").report() == "4 Out of memory, 10:1");
}

TEST_CASE("BREAK stops every kind of loop") {
    for (const char* text :
         {"10 GO TO 10", "10 LET a=10: GO TO a+INT (RND/2)*10\n20 STOP",
          "10 FOR i=1 TO 2 STEP 0: POKE 4e4,i: NEXT i",
          "10 FOR j=1 TO 9999: FOR i=1 TO 999: POKE 4e4,1: NEXT i: NEXT j", "10 RUN", "10 PAUSE 9: GO TO 10"}) {
        INFO(std::string(text));
        runtime::Machine machine = runtime::powerOn();
        runtime::start(machine, compiled(basic(text)).program);
        runtime::run(machine, runtime::kTicksPerSecond);
        for (const screen::Key key : {screen::key::kCapsShift, screen::Key(' ')}) pressKey(machine, key);
        runtime::run(machine, machine.clock.now + runtime::kTicksPerSecond / 5);
        REQUIRE(machine.report);
        CHECK(machine.report->text().starts_with("L BREAK into program, 10:"));
    }
}

TEST_CASE("time that was meant stays") {
    for (const char* text :
         {"10 FOR i=1 TO 1000: NEXT i", "10 PAUSE 100: BEEP 1,0: FOR i=1 TO 20: BEEP .01,i: NEXT i",
          ("10 LET a=1: LET b=2: LET total=3: DIM q(9)\n20 REM\n30 REM\n"
           "40 PRINT a;b: FOR j=1 TO 9: FOR i=1 TO 99: NEXT i: NEXT j"),
          "10 LET n=0\n20 LET n=n+1: IF n<500 THEN GO TO 20", "10 FOR i=1 TO 500: IF INKEY$=\"\" THEN NEXT i",
          "10 FOR i=0 TO 100 STEP .2: NEXT i"}) {
        INFO(std::string(text));
        CHECK(same(text).seconds() == doctest::Approx(Run(basic(text)).seconds()).epsilon(0.04));
    }
}

TEST_CASE("a loop that times a key counts as far as before") {
    const source::Loaded timer =
        basic("10 LET t=0\n20 IF INKEY$=\"\" AND t<200 THEN LET t=t+1: GO TO 20\n30 PRINT t");
    CHECK(same(timer).seconds() == doctest::Approx(Run(timer).seconds()).epsilon(0.04));
}

TEST_CASE("USR reaches the ROM's routines wherever the free ROM has them") {
    same("10 PRINT AT 5,5;\"b\";: LET l=USR 3280: PRINT \"c\";USR 148");
}

TEST_CASE("large arrays fit, and a typed name takes no room for them") {
    same("10 DIM m(80,80): LET m(1,1)=1: INPUT n$: PRINT n$;m(1,1)", "mike\\n");
    same("10 READ n: DIM a(n): LET a(n)=.5: PRINT a(n): DATA 7001");
}

TEST_CASE("an action game is noticed, and can be held to a pace") {
    const source::Loaded game = basic(
        "10 LET x=0: FOR t=1 TO 100: LET x=x+(INKEY$=\"p\")\n20 LET x=x-(INKEY$=\"o\"): PRINT AT 0,x;t: NEXT t");
    CHECK(says(compiled(game), "t.bas:1:29: note: this loop reads the keys and never waits"));
    for (const int turns : {7, 20, 50})
        CHECK(Run(compiled(game, {turns})).seconds() == doctest::Approx(100.0 / turns).epsilon(0.05));
    const source::Loaded waits = basic("10 IF INKEY$=\"\" THEN GO TO 10\n20 PRINT 1: GO TO 10");
    CHECK_FALSE(says(compiled(waits), "never waits"));
    CHECK(says(compiled(waits, {10}), "--turns has nothing to hold"));
}

TEST_CASE("each form loads what the other has saved") {
    const source::Loaded saver = basic(
        "10 DIM a(2,3): LET a(2,1)=-1.5: LET a(1,3)=7: DIM b$(2,4): LET b$(2)=\"word\": POKE 50001,42\n"
        "20 SAVE \"a\" DATA a(): SAVE \"b\" DATA b$(): SAVE \"c\" CODE 50000,2: VERIFY \"c\" CODE: VERIFY \"b\" "
        "DATA b$()");
    const source::Loaded loader = basic(
        "10 LET s$=\"x\": LOAD \"b\" DATA c$(): LOAD \"a\" DATA z(): LOAD \"c\" CODE 51000: LET s$=s$+c$(2)+c$(2,2 "
        "TO )\n"
        "20 CLS: PRINT z(2,1);z(1,3);s$;PEEK 51001: LOAD \"none\" CODE");
    for (const bool savesCompiled : {false, true}) {
        tape::MemoryTapes tapes;
        CHECK(Run(savesCompiled ? compiled(saver) : saver, {}, &tapes).report() == "0 OK, 20:5");
        const Run loaded(savesCompiled ? loader : compiled(loader), {}, &tapes);
        CHECK(loaded.screen().starts_with("-1.57xwordord42 "));
        CHECK(loaded.report() == "R Tape loading error, 20:3");
    }
}

TEST_CASE("strings and arrays grow, shrink and move without loss") {
    same(
        "10 LET a$=\"\": LET b$=\"b\": LET c$=\"c\": FOR i=1 TO 40: DIM d(i): LET d(i)=i: LET a$=a$+STR$ i+b$( TO "
        "1)\n"
        "20 LET b$=c$+a$+a$+a$: LET c$=b$(LEN b$/2 TO ): IF LEN c$>300 THEN LET c$=c$(290 TO 295)\n"
        "30 NEXT i: PRINT a$'LEN b$'c$'d(40)");
    CHECK(same("10 LET a$=\"x\"\n20 LET a$=a$+a$: GO TO 20").report() == "4 Out of memory, 20:1");
}

TEST_CASE("VAL and INPUT see every kind of variable") {
    same(
        "10 LET n=-3: LET total=40000: LET h=.5: DIM b(2): LET b(2)=9: DIM w(2): LET w(1)=-999: DIM g(n+5): LET "
        "g(2)=PI\n"
        "20 LET s$=\"abc\": DIM t$(2,2): LET t$(2)=\"hi\": DEF FN f(x)=x+n\n"
        "30 FOR i=1 TO 3: READ e$: PRINT VAL e$: NEXT i: INPUT q: PRINT q: READ e$: PRINT VAL$ e$: READ e$: PRINT "
        "VAL e$\n"
        "40 DATA \"n+total+h\",\"b(2)+w(1)+g(2)\",CHR$ 168+\"f(1)\",\"s$+t$(2)\",\"later\"\n50 LET later=1",
        "total/2\\n");
}

TEST_CASE("a program starts with the variables that its tape has saved") {
    same(
        "Auto 20\nVar n: Num = 4\nVar a$: Str = \"kept\"\nVar v: NumArray(3) = 7, 8, 9\n10 STOP\n"
        "20 LET a$(1)=\"w\": LET v(1)=n: PRINT n;a$;v(1);v(2): LET a$=a$+a$: DIM v(2): PRINT a$;v(2)");
}

TEST_CASE("a program keeps out of the way of the memory that it uses") {
    for (const char* text :
         {"10 FOR a=32768 TO 36000: POKE a,255: NEXT a: PRINT PEEK 33000",
          "10 CLEAR 29999: POKE 30000,201: PRINT USR 30000", "10 READ a,b: CLEAR a-1: PRINT 1: DATA 30000,201",
          "10 POKE 23675,0: POKE 23676,128: POKE USR \"a\",1",
          "10 READ a: FOR i=0 TO 999: POKE a+i,255: NEXT i: READ a: PRINT a: DATA 32800,0",
          "10 READ a,b: POKE a,1: POKE b,2: PRINT PEEK a/PEEK b: DATA 24200,65000",
          "10 RESTORE 30: READ a: POKE a,1: PRINT PEEK a/3\n20 DATA 23760\n30 DATA 65000",
          "10 DEF FN p(a)=PEEK a: POKE 24200,5: PRINT FN p(65000)/3;FN p(24200)"})
        CHECK(same(text).report().starts_with("0 OK"));
}

TEST_CASE("each READ is known by the items that it may come to") {
    for (const char* text : {"10 READ a: CLEAR: READ b: PRINT b: DATA 1,.5",
                             "10 READ a: PRINT a: IF PEEK 6e4=0 THEN POKE 6e4,1: READ a: RUN\n20 DATA .5,2",
                             "10 GO SUB 30: READ b: GO SUB 30: READ c$: PRINT b;c$: READ d\n30 READ a: PRINT a: "
                             "RETURN: DATA 1,-.5,7e4,\"x\"",
                             "10 FOR i=20 TO 40 STEP 10: RESTORE i: READ a,b: PRINT a,b: NEXT i\n20 DATA 1\n30 "
                             "DATA i/3\n40 DATA -2,1e9",
                             "10 FOR i=1 TO 3: READ a: NEXT i: READ b: PRINT a,b: READ c: DATA 1,2,3,.25,\"x\""})
        same(text);
}

TEST_CASE("what only BASIC can do is refused with its line, the reason and a way out") {
    const std::array<std::pair<const char*, const char*>, 9> cases = {{
        {"10 PRINT 1\n20 LIST",
         "t.bas:2:4: this cannot be compiled: a compiled program has no lines to list: PRINT"},
        {"10 MERGE \"x\"", "join the two programs with #include"},
        {"10 SAVE \"x\" LINE 10", "SAVE it as DATA"},
        {"10 REM abcdef\n20 POKE 23760,1",
         "t.bas:2:4: this cannot be compiled: address 23760 is in the program's own lines"},
        {"10 DEF FN v()=PEEK 23627\n20 PRINT FN v()",
         "t.bas:1:4: this cannot be compiled: a compiled program does not keep VARS"},
        {"10 DEF FN p(a)=PEEK a\n20 PRINT FN p(23606);FN p(23635)", "does not keep PROG"},
        {"10 FOR a=6e4 TO 60003: READ b: POKE a,b: NEXT a: PRINT USR 6e4: DATA 42,75,92,201",
         "machine code reads VARS"},
        {"10 CLEAR 24500: PRINT 1/3", "There are 426, from 24075 up to the CLEAR in line 10 at 24500"},
        {"10 DIM a(9000)", "takes 45019 bytes as BASIC"},
    }};
    for (const auto& [text, words] : cases) {
        const source::Loaded loaded = compiled(basic(text));
        CHECK_FALSE(loaded.ok());
        CHECK_MESSAGE(says(loaded, words), format(loaded.diagnostics));
    }
    CHECK(compiled(basic("10 STOP\n9999 SAVE \"x\" LINE 10")).ok());
}

TEST_CASE("what shows only as it runs stops the program with a report") {
    const source::Loaded jumps = compiled(basic("10 INPUT n: GO TO n\n20 STOP\n30 LIST"));
    CHECK(says(jumps, "t.bas:3:4: warning: if a computed jump comes here"));
    CHECK(Run(jumps, "20\\n").report() == "9 STOP statement, 20:1");
    CHECK(Run(jumps, "30\\n").report() == "A Invalid argument, 30:1");
    const source::Loaded pokes = compiled(basic("10 INPUT a: POKE a,PEEK a"));
    for (const char* keys : {"23760\\n", "23627\\n", "32800\\n"}) {
        const Run run(pokes, keys);
        CHECK(run.report() == "A Invalid argument, 10:2");
        CHECK(run.machine.report->cause.find("does not keep memory as BASIC does") != std::string::npos);
    }
    for (const char* keys : {"16384\\n", "23692\\n", "60000\\n"}) CHECK(Run(pokes, keys).report() == "0 OK, 10:2");
}

TEST_CASE("what is proved needs no floating arithmetic and no checks") {
    const source::Loaded loaded =
        compiled(basic("10 DIM a(9,9): LET s=7: FOR y=2 TO 8: FOR x=2 TO 8: GO SUB 100: LET a(y-1,x+1)=s+INT "
                       "(RND*6): NEXT x: NEXT y: STOP\n"
                       "100 LET s=s*37+11: LET s=s-INT (s/199)*199: RETURN"));
    const tape::Compiled& code = *loaded.program.compiled;
    CHECK(code.floatingBegins == code.floatingEnds);
    CHECK(code.assembly.find("checkIndex") == std::string::npos);
    CHECK(code.assembly.find("report2") == std::string::npos);
    CHECK(std::ranges::find(code.variables, "a()", &tape::Compiled::Variable::name)->form ==
          tape::Compiled::Form::byte);
}

}  // namespace
}  // namespace inkey::compile
