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
    CHECK(found("10 IF RND THEN GO SUB 100\n100 GO TO 10") ==
          "1: this GO SUB never comes to a RETURN, so each one takes memory until none is left: use GO TO");
}

TEST_CASE("a subroutine that is left for the main program, again and again") {
    CHECK_HAS(found("10 GO SUB 100\n20 STOP\n100 CLS\n110 GO TO 10"), "4: this leaves a subroutine with no RETURN");
    CHECK_HAS(found("10 GO SUB 100: GO TO 10\n100 GO SUB 200: RETURN\n200 IF RND THEN GO TO 10\n210 RETURN"),
              "3: this leaves a subroutine");
    CHECK_HAS(foundInMicrosoft("10 GOSUB 100: GOTO 10\n100 IF RND(1) THEN 10\n110 RETURN"), "2: this leaves");
    CHECK_HAS(found("10 CLS\n20 GO SUB 10"), "2: this GO SUB never comes to a RETURN");
}

TEST_CASE("what only looks like a leak") {
    CHECK(found("10 GO SUB 100: IF RND THEN GO TO 10\n20 STOP\n100 IF RND THEN GO TO 20\n110 RETURN") == "");
    CHECK(found("10 GO SUB 100: GO TO 10\n100 IF RND THEN RUN\n110 RETURN") == "");
    CHECK(found("5 CLEAR\n10 GO SUB 100: GO TO 10\n100 IF RND THEN GO TO 5\n110 RETURN") == "");
    CHECK(found("10 GO SUB 100: GO TO 10\n100 IF RND THEN GO SUB 100\n110 GO TO 200\n200 RETURN") == "");
}

TEST_CASE("a file with no line numbers is told of its labels") {
    CHECK(found("@top: GO TO @top\nCLS\nCLS") == "2: lines @top+1 to @top+2 cannot be reached");
    CHECK_HAS(found("GO SUB @draw\n@draw: RETURN"), "the subroutine at line @draw,");
}

TEST_CASE("constants are worked out as the ROM does it") {
    CHECK(found("10 DIM a(1): PRINT a(INT (.7+.3))") == "");
    CHECK_HAS(found("10 DIM a(1): PRINT a(INT (1/3*3))"), "0 is out of range");
    CHECK_HAS(found("10 LET a$=\"3\"+\"*4\": INK VAL a$"), "12 is out of range");
    CHECK(found("10 LET a$=\"\\{176}a$\": INK VAL a$: INK 1/0") == "");
    CHECK(found("Var k: Num = 1\n10 INK k: LET k=12") == "");
}

}  // namespace inkey::check
