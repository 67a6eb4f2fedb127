// The reference ROM goes wrong on each statement that is warned of here.
#include "tests/check/checking.hpp"

namespace inkey::check {

TEST_CASE("STR$ of a fraction with a value to its left") {
    CHECK_HAS(found("10 LET x=.5: PRINT \"a\"+STR$ x"), "on a real Spectrum STR$");
    CHECK(found("10 LET x=RND: LET x=INT (x*6): PRINT \"a\"+STR$ x") == "");
    CHECK_HAS(found("10 INPUT a,b: PRINT \"a\"+STR$ (a/b)"), "STR$");
    CHECK(found("10 INPUT a: PRINT \"a\"+STR$ (a/10)") == "");
    CHECK_HAS(found("10 PRINT 2+LEN STR$ RND"), "STR$");
    CHECK_HAS(found("10 FOR i=1 TO LEN STR$ .5: NEXT i"), "STR$");
    CHECK(found("10 PRINT STR$ .5+\"a\";\"a\";STR$ .5;\"a\"+STR$ 0;\"a\"+STR$ 1.5;\"a\"+STR$ INT (RND*9)") == "");
}

TEST_CASE("SCREEN$ with a value to its left") {
    CHECK_HAS(found("10 PRINT \"a\"=SCREEN$ (0,0)"), "on a real Spectrum SCREEN$");
    CHECK_HAS(found("10 PRINT SCREEN$ (0,0)=\"a\" OR SCREEN$ (0,0)=\"b\""), "SCREEN$");
    CHECK_HAS(found("10 PRINT AT 15,CODE SCREEN$ (1,0)-90;\"q\""), "SCREEN$");
    CHECK_HAS(found("10 PLOT 200,CODE SCREEN$ (1,0)"), "SCREEN$");
    CHECK(found("10 LET a$=SCREEN$ (0,0): PRINT SCREEN$ (0,0)=\"a\";a$(LEN SCREEN$ (0,0))") == "");
}

TEST_CASE("a FN inside a later argument of itself") {
    const std::string definitions = "10 DEF FN f(x,y)=x*100+y: DEF FN g(x)=FN h(x): DEF FN h(x)=FN f(x,x)\n";
    CHECK_HAS(found(definitions + "20 PRINT FN f(1,FN f(2,3))"), "overwrites the arguments");
    CHECK_HAS(found(definitions + "20 PRINT FN f(1,FN g(2))"), "overwrites the arguments");
    CHECK(found(definitions + "20 PRINT FN f(FN f(2,3),1);FN g(FN g(2))") == "");
}

TEST_CASE("-65536") {
    CHECK_HAS(found("10 PRINT -65535-1"), "-65536");
    CHECK_HAS(found("10 PRINT INT -65536"), "-65536");
    CHECK(found("10 PRINT -65536;-65537+1") == "");
}

TEST_CASE("closing a stream that is not open") {
    CHECK_HAS(found("10 CLOSE #4"), "closing stream 4");
    CHECK(found("10 OPEN #4,\"s\": CLOSE #4: CLOSE #2") == "");
}

TEST_CASE("the codes that move left and right") {
    CHECK_HAS(found("10 PRINT \"a\";CHR$ 9;\"b\""), "CHR$ 9");
    CHECK_HAS(found("10 PRINT AT 1,0;CHR$ 8;\"x\""), "CHR$ 8");
    CHECK(found("10 PRINT AT 2,0;CHR$ 8;AT 0,0;\"a\";CHR$ 8;CHR$ 16+CHR$ 9;CHR$ 22;CHR$ 9;CHR$ 9") == "");
}

TEST_CASE("RANDOMIZE USR in a program that wants random numbers") {
    CHECK_HAS(found("10 RANDOMIZE USR 3582: PRINT RND"), "starts RND again");
    CHECK(found("10 RANDOMIZE USR 3582: PRINT 1") == "");
    CHECK(found("10 RANDOMIZE USR 3582: RANDOMIZE : PRINT RND") == "");
    CHECK(found("10 LET z=USR 3582: PRINT RND") == "");
}

TEST_CASE("Microsoft programs never meet the ROM") { CHECK(foundInMicrosoft("10 PRINT -65535-1;CHR$(9)") == ""); }

}  // namespace inkey::check
