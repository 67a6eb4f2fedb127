#include "tests/check/checking.hpp"

namespace inkey::check {

TEST_CASE("a jump to a missing line says where it goes") {
    CHECK(found("10 IF RND THEN GO TO 25\n20 CLS\n30 CLS") == "1: there is no line 25: this goes to line 30");
    CHECK(found("10 GO SUB 9999") == "1: there is no line 9999: this ends the program");
    CHECK(found("10 GO TO 500") == "1: there is no line 500: this ends the program");
    CHECK_HAS(found("10 GO SUB VAL \"100\": STOP\n200 RETURN"), "no line 100");
    CHECK_HAS(found("10 LET draw1=50*2: GO SUB draw1: STOP\n200 RETURN"), "no line 100");
}

TEST_CASE("the usual jumps to missing lines are let be") {
    CHECK(found("10 GO SUB 1000: STOP\n1010 RETURN") == "");
    CHECK(found("10 GO SUB 3000: STOP\n3090 RETURN") == "");
    CHECK(found("100 CLS: GO TO 1") == "");
    CHECK(found("10 IF RND THEN GO TO 9999\n20 GO TO 30") == "");
    CHECK(found("10 MERGE \"\": GO SUB 500: PRINT a,FN f(1): NEXT i") == "");
}

TEST_CASE("every Microsoft jump needs its line") {
    CHECK(foundInMicrosoft("10 GOSUB 1000: END\n1010 RETURN") ==
          "1: there is no line 1000: this stops the program with an error");
    CHECK_HAS(foundInMicrosoft("10 ON RND(1) GOTO 10,20"), "no line 20");
    CHECK_HAS(foundInMicrosoft("10 RESTORE 20"), "no line 20");
}

TEST_CASE("lines that cannot be reached are reported together") {
    CHECK(found("10 GO TO 50\n20 CLS\n30 REM\n40 CLS\n50 STOP\n60 CLS") ==
          "2: lines 20 to 40 cannot be reached\n6: line 60 cannot be reached");
    CHECK(found("10 LET sub=30: GO SUB sub: STOP\n20 CLS\n30 RETURN") == "2: line 20 cannot be reached");
    CHECK(foundInMicrosoft("10 IF RND(1) THEN 30 ELSE 40\n20 PRINT\n30 END\n40 PRINT") ==
          "2: line 20 cannot be reached");
}

TEST_CASE("a line is not unreachable if there may be a way to it") {
    CHECK(found("10 GO TO 20+10*INT (RND*2)\n20 CLS: STOP\n30 CLS") == "");
    CHECK(found("10 LET a=20: IF RND THEN LET a=30\n15 GO TO a\n20 CLS: STOP\n30 CLS") == "");
    CHECK(found("10 GO TO 10\n20 REM\n30 DATA 1\n40 DEF FN f()=1\n50 STOP") == "");
    CHECK(found("10 STOP\n20 CLS: STOP\n9000 CLEAR\n9010 SAVE \"a\" LINE 20") == "");
    CHECK(found("10 FOR i=1 TO 0: GO TO 10\n20 NEXT i\n30 CLS") == "");
    CHECK(found("10 STOP\n#autostart\n20 CLS") == "");
    CHECK(found("10 POKE 23618,30: POKE 23619,0: POKE 23620,1: STOP\n30 CLS") == "");
}

TEST_CASE("falling into a subroutine") {
    CHECK_HAS(found("10 GO SUB 100\n90 REM draw\n100 CLS\n110 RETURN"),
              "3: the program can fall into the subroutine");
    CHECK_HAS(found("10 GO SUB 100\n20 IF RND THEN GO TO 10\n100 RETURN"), "subroutine at line 100");
    CHECK_HAS(foundInMicrosoft("10 GOSUB 100\n100 RETURN"), "subroutine at line 100");
    CHECK(found("10 CLS\n20 RETURN") == "2: RETURN without GO SUB: nothing calls a subroutine");
}

TEST_CASE("what only looks like falling into a subroutine") {
    CHECK(found("10 GO SUB 100: GO SUB 110: STOP\n100 CLS\n110 RETURN") == "");
    CHECK(found("10 GO SUB 200: GO SUB 100\n100 RETURN\n200 GO TO 200") == "");
    CHECK(found("10 GO SUB 100: INPUT a\n20 IF a THEN GO TO 10\n30 IF NOT a THEN STOP\n100 RETURN") == "");
    CHECK(found("10 GO SUB 100: RANDOMIZE USR 32768\n100 RETURN") == "");
    CHECK(found("10 IF RND THEN GO SUB 100\n100 GO TO 10") == "");
}

}  // namespace inkey::check
