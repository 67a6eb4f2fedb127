#include "tests/check/checking.hpp"

namespace inkey::check {

TEST_CASE("a variable that is never set is reported once") {
    CHECK(found("10 LET score=1: PRINT scroe\n20 PRINT scroe") == "1: the variable scroe is never set");
    CHECK(found("10 LET n=n+1") == "1: the variable n is never set");
    CHECK(found("10 LET a$(1)=\"x\"") == "1: the variable a$ is never set");
    CHECK(found("10 LET a=1: LET a(1)=2") == "1: the array a() is never set up: it needs a DIM");
    CHECK(found("10 DEF FN f(x)=x+y") == "1: the variable y is never set");
}

TEST_CASE("every way of setting a variable counts") {
    CHECK(found("10 INPUT a; LINE a$: READ b,b$: DIM c(2): DIM c$(2): FOR d=1 TO 2: NEXT d\n"
                "20 LOAD \"\" DATA e(): LOAD \"\" DATA e$()\n"
                "30 PRINT a;a$;b;b$;c(1);c$(1);d;e(1);e$(1);VAL \"unknown\"") == "");
}

TEST_CASE("a Microsoft variable needs no DIM and starts at 0") {
    CHECK(foundInMicrosoft("10 N=N+1: A(1)=2: PRINT A(1)\n20 DEF FNA(X)=X: PRINT FNA(N)") == "");
    CHECK(foundInMicrosoft("10 DEF FNA(X)=X: PRINT FNA(1): DEF FNA(X,Y)=X+Y: PRINT FNA(1,2)") == "");
    CHECK_HAS(foundInMicrosoft("10 PRINT Q"), "is never set, so it is always 0");
}

TEST_CASE("a $ that was scanned as S or 8 gets a hint") {
    CHECK_HAS(foundInMicrosoft("10 INPUT N$: PRINT NS"), "always 0: did you mean n$?");
    CHECK_HAS(foundInMicrosoft("10 INPUT D$(1): PRINT D8(1)"), "did you mean d$()?");
    CHECK(found("10 PRINT ns") == "1: the variable ns is never set");
}

TEST_CASE("NEXT without FOR") {
    CHECK(found("10 FOR i=1 TO 2: NEXT j") == "1: NEXT without FOR: the program has no FOR j");
    CHECK(found("10 GO TO 30\n20 NEXT i: STOP\n30 FOR i=1 TO 2: GO TO 20") == "");
    CHECK(foundInMicrosoft("10 NEXT") == "1: NEXT without FOR: the program has no FOR");
    CHECK(foundInMicrosoft("10 FOR I=1 TO 2: NEXT") == "");
}

TEST_CASE("FN without DEF, or with the wrong arguments") {
    CHECK(found("10 PRINT FN f$(1): DEF FN f(x)=x") == "1: FN without DEF: the program has no DEF FN f$");
    CHECK(found("10 PRINT FN f(\"a\"): DEF FN f(x)=x") == "1: these arguments are not those of DEF FN f");
}

TEST_CASE("a statement that does not parse causes no warnings elsewhere") {
    CHECK(found("10 LET total=)\n20 PRINT total").find('\n') == std::string::npos);
}

}  // namespace inkey::check
