// Changing the course of a run, and its program.
#include "tests/debug/debugged.hpp"

namespace inkey::tests {
namespace {

constexpr std::string_view kSums = R"(10 LET t=0: PRINT "sums"
20 FOR i=1 TO 3: GO SUB 100: NEXT i
30 PRINT t: STOP
100 READ n: LET t=t+n: RETURN
200 DATA 1,2,3
)";

TEST_CASE("jump chooses the next statement, and is met again on a replay") {
    Debugged run(kSums);
    CHECK(run.first("until 20:3|jump 25") == "At 30:1");
    CHECK(run("continue|screen").starts_with("sums\n1\n"));
    const runtime::Machine ended = run.debugger.machine();
    run("restart|continue");
    CHECK(areAlike(run.debugger.machine(), ended));
}

TEST_CASE("jump goes on after the end, and leaves a statement that is waiting") {
    Debugged run(kSums);
    CHECK(run.first("continue|jump 30|step") == "At 30:2");
    CHECK(run("screen") == "sums\n6\n6" + std::string(22, '\n'));
    CHECK(run.first("back 2") == "At 30:2");
    CHECK(run("step 2|screen") == "sums\n6\n6" + std::string(22, '\n'));

    Debugged asking("10 INPUT \"name\";n$\n20 STOP\n");
    CHECK(asking("continue|jump 20|screen") == std::string(24, '\n'));
    CHECK(asking.first("continue") == "Ended with 9 STOP statement, 20:1");
}

TEST_CASE("reload keeps the variables, the screen, and the places to go back to") {
    Debugged run(kSums);
    run("break 100:2 if i=2|continue|delete");
    run.edited = R"(5 DATA 99
10 LET t=0: PRINT "never"
20 LET u=0: FOR i=1 TO 3: PRINT i;: GO SUB 100: NEXT i
30 PRINT " ";t: STOP
100 BEEP 0,0: READ n: LET t=t+10*n: RETURN
200 DATA 1,2,5
)";
    CHECK(run.first("reload") == "At 100:3");
    CHECK(run("continue|screen").starts_with("sums\n3 71\n"));
    CHECK(run("restart|list 30-30") == "   30 PRINT t: STOP\n");
    CHECK(run("continue|print t") == "t = 71\n");
}

TEST_CASE("reload follows a statement to another line, and says what has gone") {
    Debugged run(kSums);
    run.edited = "10 STOP\n21 FOR i=1 TO 3\n22 NEXT i\n500 LET t=t+n: RETURN\n";
    CHECK(run("until 100:2|reload")
              .starts_with("The GO SUB at 20:2 has gone, so there is no way back to it.\nAt 500:1\n"));
    CHECK(run.first("continue").starts_with("Error N Statement lost"));
}

TEST_CASE("reload mends an error, and starts a waiting statement again") {
    Debugged run("10 LET a=2\n20 PRINT b\n30 INPUT \"old\";c\n");
    run.edited = "10 LET a=2\n20 PRINT a\n30 INPUT \"old\";c\n";
    CHECK(run.first("continue|reload|continue").starts_with("Waiting for a key at 30:1"));
    run.edited = "10 LET a=2\n20 PRINT a\n30 INPUT \"new\";d: PRINT a*d\n";
    CHECK(run("reload|keys 4\\n|continue|screen").starts_with("2\n8\n"));
    run.edited += "40 PRINT \"more\"\n";
    CHECK(run("reload|jump 40|continue|screen").starts_with("2\n8\nmore\n"));
}

TEST_CASE("reload in the Microsoft dialect") {
    Debugged run("10 FOR I=1 TO 3: GOSUB 50: NEXT\n20 END\n50 T=T+I: RETURN\n");
    run.edited = "10 Z=0: FOR I=1 TO 3: GOSUB 50: NEXT\n20 END\n50 T=T+10*I: RETURN\n";
    CHECK(run("until 50:2|reload|continue|print T") == "T = 51\n");
    run.edited = kSums;
    CHECK_THROWS_AS(run("reload"), debug::UserError);
}

TEST_CASE("the prompt takes what the editor's console takes") {
    Debugged run(kSums);
    CHECK(run("step|LET t=3") == "t = 3\n");
    CHECK(run("t*2") == "t*2 = 6\n");
    CHECK(run("POKE 0x9C40,t|:print PEEK 40000") == "PEEK 40000 = 3\n");
    CHECK(run("scr") == run("screen"));
}

TEST_CASE("a block of memory can be watched") {
    CHECK(Debugged("10 POKE 40002,1: POKE 40001,9\n").first("watch $9C40,2|continue") ==
          "Watchpoint 1: 10:2 changes PEEK 40001 from 0 to 9");
    for (const char* command :
         {"watch 65535,2", "watch 0x10000", "watch 1,0", "poke 1", "jump", "jump 10:9", "screenshot a.bas"})
        CHECK_THROWS_AS_MESSAGE(Debugged{kSums}(command), debug::UserError, command);
}

}  // namespace
}  // namespace inkey::tests
