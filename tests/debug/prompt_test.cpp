#include "tests/debug/debugged.hpp"

namespace inkey::tests {
namespace {

constexpr std::string_view kFight = R"(10 LET h=20: DIM a(2,3)
20 FOR i=1 TO 5: GO SUB 100: NEXT i
30 PRINT AT 3,4;"dead": STOP
100 GO SUB 200: LET h=h-i
110 RETURN
200 LET a(2,2)=i: POKE 40000,i: RETURN
)";

TEST_CASE("a stop shows the line with its statement marked") {
    CHECK(Debugged(kFight)("step 3") ==
          "At 20:2\n   20 FOR i=1 TO 5: GO SUB 100: NEXT i\n                    ^^^^^^^^^^\n");
}

TEST_CASE("a backtrace names lines by the file's labels, until another program is loaded") {
    Debugged run("SAVE \"a\" LINE 10: GO SUB @draw\n@draw: CLS\nLOAD \"a\"\n");
    CHECK(run("until @draw+1|backtrace") == "#0 @draw+1:1 in GO SUB @draw\n#1 row 1:2 in main\n");
    CHECK(run("step|backtrace").starts_with("#0 10:1 in GO SUB 20\n"));
}

TEST_CASE("a listing shows each label at its line") {
    Debugged run("GO SUB @draw\n@draw: CLS\nRETURN\n");
    CHECK(run("step|list") == "   10 GO SUB 20\n   20 @draw: CLS\n             ^^^\n   30 RETURN\n");
}

TEST_CASE("each motion ends where it should") {
    const std::vector<std::pair<std::string_view, std::string_view>> motions = {
        {"step 4", "At 100:1"},
        {"next 4", "At 20:3"},
        {"step 5|finish", "At 100:2"},
        {"next 4|until", "At 30:1"},
        {"until 200:3", "At 200:3"},
        {"next 4|back", "At 110:1"},
        {"next 4|reverse-next", "At 20:2"},
        {"until 200:3|reverse-finish", "At 100:1"},
        {"back", "The history starts at 10:1"},
        {"continue", "Ended with 9 STOP statement, 30:2"},
        {"continue|step", "Ended with 9 STOP statement, 30:2"},
        {"continue|back", "At 30:2"},
        {"break 200|next 4", "Breakpoint 1 at 200:1"},
        {"next 4|break 200|reverse-next", "Breakpoint 1 at 200:1"},
        {"break 10|continue", "Breakpoint 1 at 10:1"},
        {"break 10|step", "At 10:2"},
        {"break 25|continue", "Breakpoint 1 at 30:1"},
    };
    for (const auto& motion : motions)
        CHECK_MESSAGE(Debugged(kFight).first(motion.first) == motion.second, motion.first);
}

TEST_CASE("breakpoints have conditions and counts, in both directions") {
    Debugged run(kFight);
    CHECK(run("break 100:2 if h<18|continue|print i") == "i = 3\n");
    CHECK(run("continue 2|reverse-continue|print i") == "i = 4\n");
    CHECK(run("delete|restart|break 200 hits 3|continue|print i") == "i = 3\n");
    CHECK(run("restart|continue|print i") == "i = 3\n");
    CHECK(run("breakpoints") == "Breakpoint 2 at 200:1 from hit 3 (hits: 3)\n");
    CHECK(run("delete 2|restart|break 200 if i>1 hits 3|continue|print i") == "i = 4\n");
    CHECK(run.first("delete|restart|break 20 if 1/(h-20)|continue")
              .starts_with("Breakpoint 4 at 20:1: the condition failed"));
}

TEST_CASE("logging and tracing do not stop") {
    CHECK(Debugged(kFight)("log 110 \"h is {h}, {\"a\"+STR$ i}\" if i>3|continue")
              .starts_with("h is 10, a4\nh is 5, a5\nEnded"));
    CHECK(Debugged(kFight)("trace|step 2").starts_with("[10:1] LET h=20\n[10:2] DIM a(2,3)\nAt 20:1\n"));
}

TEST_CASE("watchpoints") {
    const auto change = [](std::string_view commands) { return Debugged(kFight).first(commands); };
    CHECK(change("watch h|continue") == "Watchpoint 1: 10:1 changes h from (none) to 20");
    CHECK(change("watch h if h<15|continue") == "Watchpoint 1: 100:2 changes h from 17 to 14");
    CHECK(change("watch a(2,2)|continue 3") == "Watchpoint 1: 200:1 changes a(2,2) from 1 to 2");
    CHECK(change("step 2|watch a()|continue") == "Watchpoint 1: 200:1 changes a(2,2) from 0 to 1");
    CHECK(change("watch 40000|continue") == "Watchpoint 1: 200:2 changes PEEK 40000 from 0 to 1");
    CHECK(Debugged("10 RANDOMIZE 300\n").first("watch seed|continue") ==
          "Watchpoint 1: 10:1 changes SEED from 0 to 300");
}

TEST_CASE("going back to a watchpoint lands before the statement that made the change") {
    Debugged run(kFight);
    CHECK(run("continue|watch h|reverse-continue")
              .starts_with("Watchpoint 1: 100:2 changes h from 10 to 5\nAt 100:2\n"));
    CHECK(run("print h") == "h = 10\n");
    CHECK(run("step|reverse-continue|print h") == "h = 10\n");
    CHECK(run("reverse-continue|print h") == "h = 14\n");
}

TEST_CASE("an error stops before its statement, which can be put right") {
    Debugged run("10 DIM a(3): PRINT #0;\"low\": LET i=4\n20 LET a(i)=1\n30 STOP\n");
    CHECK(run.first("continue").starts_with("Error 3 Subscript wrong, 20:1"));
    CHECK(run("screen").ends_with("low\n"));
    CHECK(run.first("continue").starts_with("Ended with 3 Subscript wrong"));
    CHECK(run.first("back 2") == "At 10:3");
    CHECK(run.first("continue|set i=5|continue").starts_with("Error 3"));
    CHECK(run.first("set i=3|continue") == "Ended with 9 STOP statement, 30:1");
}

TEST_CASE("who names a cell's author, and goes back to it") {
    Debugged run(kFight);
    CHECK(run.first("continue|who 3 5") == "Drawn by 30:1, 2 statements ago");
    CHECK(run("who 3 5 back|screen") == std::string(24, '\n'));
    CHECK(run("who 3 5") == "Nothing has drawn that cell.\n");
}

TEST_CASE("looking at the state") {
    Debugged run(kFight);
    CHECK(run("until 200:3|vars") ==
          "h = 20\nDIM a(2,3)\n       1 2 3\n    1: 0 0 0\n    2: 0 1 0\ni = 1  (FOR to 5 step 1)\n");
    CHECK(run("backtrace") == "#0 200:3 in GO SUB 200\n#1 100:1 in GO SUB 100\n#2 20:2 in main\n");
    CHECK(run("list 100-110") == "  100 GO SUB 200: LET h=h-i\n  110 RETURN\n");
    CHECK(run("set attr_p=7|sys attr p") == "ATTR_P = 7  (at 23693)\n");
    CHECK(run("set a(1,1+1)=h/8|print a(1,2)*2") == "a(1,2)*2 = 5\n");
    CHECK(run("set z$=\"a=\"+CHR$ 27|print z$") == "z$ = \"a=\\{27}\"\n");
    CHECK(completions(run.session, "", "rev").size() == 4);
    CHECK(completions(run.session, "print ", "z") == std::vector<std::string>{"z$"});

    Debugged reader("10 READ a: DIM n$(2,3): LET n$(2)=\"ab\"\n20 DATA 1,\"two\"\n");
    CHECK(reader("step 3|data") == "DATA: item 2 of 20:1: \"two\"\n");
    CHECK(reader("print n$") == "DIM n$(2,3)\n  n$(1) = \"   \"\n  n$(2) = \"ab \"\n");
    CHECK(Debugged("10 DIM b(401)\n")("step|vars").ends_with("and 1 more, which \"vars b()\" shows\n"));
}

TEST_CASE("a breakpoint outlives a change of the program") {
    // The POKE turns the remark into a PRINT and a second statement, so every later step moves.
    Debugged run("10 REM :\n20 LET a=0: POKE 23759,245\n30 LET a=1\n40 LET a=2\n");
    CHECK(run.first("break 40 if a=1|continue") == "Breakpoint 1 at 40:1");
    CHECK(run.first("break 20|reverse-continue") == "Breakpoint 2 at 20:1");
    CHECK(run.first("continue") == "Breakpoint 1 at 40:1");
}

TEST_CASE("a program that polls for a key stops when none is left") {
    Debugged run("10 IF INKEY$=\"\" THEN GO TO 10\n");
    CHECK(run.first("continue").starts_with("Waiting for a key"));
    CHECK(run.first("keys a|continue").starts_with("Ended"));
}

TEST_CASE("the Microsoft dialect") {
    Debugged run(
        "10 DIM NAME$(1),N(2)\n20 FOR COUNT=0 TO 1: GOSUB 50: NEXT\n30 END\n50 NAME$(COUNT)=\"X\": RETURN\n");
    CHECK(run.first("step|watch name$()|continue") == "Watchpoint 1: 50:1 changes name$(0) from \"\" to \"X\"");
    CHECK(run("delete|break 50 if COUNT=1|continue|set N(0)=7|vars") ==
          "DIM name$(1)\n  name$(0) = \"X\"\n  name$(1) = \"\"\nDIM n(2)\n  0: 7 0 0\ncount = 1  (FOR to 1 step "
          "1)\n");
    CHECK(run("print LEFT$(NAME$(0)+\"YZ\",2)") == "LEFT$(NAME$(0)+\"YZ\",2) = \"XY\"\n");
    CHECK(run("set COUNT=5|print COUNT") == "COUNT = 5\n");
    CHECK(run.first("reverse-finish") == "At 20:2");
}

TEST_CASE("a mistake leaves the debugger where it was") {
    Debugged run(kFight);
    run("break 30|step 6|back");
    const std::string before = run("vars") + run("breakpoints") + run("history");
    for (const char* command : {"frobnicate",
                                "re",
                                "step x",
                                "step 0",
                                "finish 2",
                                "until 999",
                                "break",
                                "break 10:3",
                                "break 10 if",
                                "break 10 if 1+",
                                "break 10 if \"a\"",
                                "break 10 if nothing",
                                "break 10 hits x",
                                "log 10",
                                "log 10 {h",
                                "watch",
                                "watch nothing",
                                "watch 70000",
                                "delete 1 9",
                                "print",
                                "print 1/0",
                                "print a(9,9)",
                                "print USR 0",
                                "set h",
                                "set h=\"a\"",
                                "set a(9,9)=1",
                                "set 1=1",
                                "set PEEK 0=1",
                                "set PEEK 40000=256",
                                "who",
                                "who 24 0",
                                "who 1 1 x",
                                "list 300-400",
                                "sys x",
                                "vars x",
                                "keys \xE2\x82\xAC",
                                "help x"})
        CHECK_THROWS_AS_MESSAGE(run(command), debug::UserError, command);
    CHECK(run("vars") + run("breakpoints") + run("history") == before);
}

}  // namespace
}  // namespace inkey::tests
