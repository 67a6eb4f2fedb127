#include "tests/check/checking.hpp"

namespace inkey::check {
namespace {

/// A program, and a part of its only message, or "" if it has none.
using Cases = std::initializer_list<std::pair<const char*, const char*>>;

void checkCases(Cases cases, syntax::Dialect dialect = syntax::Dialect::sinclair) {
    for (const auto& [program, message] : cases) {
        const std::string text = found(program, dialect);
        const bool isRight = *message ? text.find(message) != std::string::npos : text.empty();
        const std::string report = program + ("\n" + text);
        CHECK_MESSAGE((isRight && text.find('\n') == std::string::npos), report);
    }
}

}  // namespace

TEST_CASE("constants out of range") {
    checkCases({
        {"10 INK 12", "12 is out of range: INK is from 0 to 9"},
        {"10 PRINT PAPER -1;1", "PAPER"},
        {"10 FLASH 2", "from 0 to 1, or 8"},
        {"10 OVER 8", "OVER"},
        {"10 BORDER 8", "BORDER"},
        {"10 PRINT AT 22,0;1", "AT's row is from 0 to 21"},
        {"10 INPUT AT 0,32;a", "AT's column"},
        {"10 PLOT 300,10", "PLOT's x"},
        {"10 LET y=176: PLOT 0,y", "PLOT's y"},
        {"10 CIRCLE 128,100,80", "180 is out of range: the y of CIRCLE's top"},
        {"10 CIRCLE 10,88,50", "-40 is out of range: the x of CIRCLE's left edge"},
        {"10 CIRCLE 128,48,50", "-2 is out of range: the y of CIRCLE's bottom"},
        {"10 CIRCLE 49,50,50", ""},
        {"10 POKE 40000,256", "POKE's value"},
        {"10 BEEP 1,-60.5", "pitch"},
        {"10 PRINT CHR$ 256", "CHR$"},
        {"10 PRINT USR \"z\"", "one letter from a to u"},
        {"10 PRINT USR \"ab\"", "one letter from a to u"},
        {"10 PRINT USR 70000", "USR's address"},
        {"10 PRINT TAB 70000;1", "TAB's column"},
        {"10 OUT 254,300", "OUT's value"},
        {"10 PRINT IN -1", "IN's port"},
        {"10 OUT 65535,-255: PRINT TAB 65535;USR \"U\";IN 65535", ""},
        {"10 DIM a(5,2): PRINT a(1)", "a() takes 2 subscripts, not 1"},
        {"10 DIM a(5,2): DIM a$(5,2): SAVE \"a\" DATA a(): LOAD \"b\" DATA b(): PRINT a$(1);b(1)", ""},
        {"10 DIM a(5): LET a(0)=1", "this subscript of a() is from 1 to 5"},
        {"10 DIM a(5,2): PRINT a(5,3)", "from 1 to 2"},
        {"10 INPUT n: DIM a(n): PRINT a(0)", "subscripts start at 1"},
        {"10 DIM a(0)", "subscripts start at 1"},
        {"10 LET a$=\"x\": PRINT a$(0)", "subscripts start at 1"},
        {"10 INK 9: BRIGHT 8: PRINT AT -1,-31;AT 21.4,31.4;CHR$ -.4: PLOT -255,175: BEEP 10,69.8", ""},
        {"10 PRINT #0;AT 22,0;: LPRINT AT 30,0;ATTR (30,40): POKE 65535,-255: CIRCLE 128,88,87", ""},
        {"10 PRINT #4;AT 8,160;1", ""},
        {"10 PRINT #1;AT 0,160;1", "AT's column"},
        {"10 POKE 23659,0: PRINT AT 23,0;1", ""},
        {"10 DIM a(2): DIM a(9): LET a$=\"x\": PRINT a(9);a$(1 TO 0)", ""},
        {"10 DIM a(2): LET i=0: DEF FN f(i)=a(i): IF i THEN PRINT a(i)", ""},
    });
    checkCases({{"10 DIM A(5): A(0)=1: A(5)=1", ""},
                {"10 DIM A(5): A(6)=1", "from 0 to 5"},
                {"10 A(11)=1", "from 0 to 10"},
                {"10 A(10)=1: INPUT N: DIM B(N): B(11)=1", ""},
                {"10 DIM A(20\n20 A(11)=1", "expected"},
                {"10 DIM A$(5): A$(1,1)=\"\"", "takes 1 subscript, not 2"}},
               syntax::Dialect::microsoft);
}

TEST_CASE("a subroutine that reuses its caller's loop variable") {
    checkCases({
        {"10 FOR i=1 TO 3: GO SUB 30: NEXT i\n20 STOP\n30 FOR i=1 TO 2: NEXT i: RETURN",
         "1: this subroutine reuses i at line 30, while the loop FOR i of line 10 still needs it"},
        {"10 FOR i=1 TO 3: GO SUB 30: NEXT i: STOP\n30 GO SUB 40: RETURN\n40 FOR i=1 TO 2: NEXT i: RETURN",
         "line 40"},
        {"10 FOR i=1 TO 3: GO SUB 30: NEXT i: STOP\n30 LET i=RND: PRINT i: RETURN", "reuses i"},
        {"10 FOR i=1 TO 3: GO SUB 30: NEXT i: STOP\n30 FOR j=1 TO i: NEXT j: RETURN", ""},
        {"10 FOR i=1 TO INKEY$=\"h\": GO SUB 30: NEXT i: STOP\n30 FOR i=1 TO 2: NEXT i: RETURN", ""},
        {"10 FOR i=INKEY$=\"\" TO 0: GO SUB 30: NEXT i: STOP\n30 FOR i=1 TO 2: NEXT i: RETURN", ""},
        {"10 FOR i=1 TO 3: NEXT i: GO SUB 30: STOP\n30 FOR i=1 TO 2: NEXT i: RETURN", ""},
        {"10 FOR i=1 TO 3: GO SUB 30: NEXT i: STOP\n30 LET i=i+1: IF RND>.5 THEN LET i=3\n40 RETURN", ""},
        {"10 FOR i=1 TO 3: IF i=2 THEN GO SUB 30: STOP\n20 NEXT i: STOP\n30 FOR i=1 TO 2: NEXT i: RETURN", ""},
        {"10 FOR i=1 TO 3: GO SUB 30: NEXT i: STOP\n30 IF i<2 THEN RETURN\n40 FOR i=1 TO 2: NEXT i: STOP", ""},
    });
    checkCases({{"10 FOR N=1 TO 3: GOSUB 30: NEXT: END\n30 FOR N=1 TO 2: NEXT: RETURN", "reuses n"}},
               syntax::Dialect::microsoft);
}

TEST_CASE("too few DATA items for a loop") {
    checkCases({
        {"10 FOR i=0 TO 3: READ a: NEXT i\n20 DATA 1,2,3",
         "1: out of DATA: this loop reads 4, with only 3 items left"},
        {"10 FOR i=1 TO 2: FOR j=4 TO 1 STEP -2: READ a,b: NEXT j: NEXT i\n20 DATA 1,2,3,4,5,6,7", "reads 8"},
        {"10 READ n: FOR i=1 TO 2: READ a: NEXT i\n20 FOR i=1 TO 2: READ a: NEXT i: DATA 1,2,3,4",
         "2: out of DATA"},
        {"10 DATA 1,2\n20 RESTORE 30: FOR i=1 TO 2: READ a: NEXT i\n30 DATA 3", "only 1 item left"},
        {"10 FOR i=USR \"a\" TO USR \"B\"+7: READ a: POKE i,a: NEXT i: DATA 1,2,3,4,5,6,7,8", "reads 16"},
        {"10 FOR i=USR \"a\" TO USR \"b\"-1: READ a: POKE i,a: NEXT i: DATA 1,2,3,4,5,6,7,8", ""},
        {"10 FOR i=USR \"u\" TO 65535: READ a: POKE i,a: NEXT i: DATA 1,2,3,4,5,6,7,8", ""},
        {"10 FOR i=1 TO 3: READ a: NEXT i\n20 DATA 1,2: DATA 3", ""},
        {"10 FOR i=1 TO 9: RESTORE: READ a: NEXT i: DATA 1", ""},
        {"10 FOR i=1 TO 9: READ a: IF a=0 THEN GO TO 30\n20 NEXT i\n30 DATA 1,0", ""},
        {"10 FOR i=1 TO 9: READ a: IF a THEN NEXT i\n20 DATA 1,0", ""},
        {"10 FOR i=1 TO 9: READ a: LET i=i+a: NEXT i: DATA 9", ""},
        {"10 FOR i=1 TO 9: IF i=1 THEN READ a\n20 NEXT i: DATA 9", ""},
    });
    checkCases({{"10 FOR I=1 TO 3: READ A$: NEXT\n20 DATA RED,GREEN", "reads 3"}}, syntax::Dialect::microsoft);
}

TEST_CASE("a bad line hides no mistake in the others, unless it may hold the missing DATA") {
    const std::string text = found(
        "5 PRINT (\n10 INK 12: FOR i=1 TO 2: READ a: NEXT i: DATA 1\n"
        "20 FOR i=1 TO 2: GO SUB 30: NEXT i: STOP\n30 FOR i=1 TO 2: NEXT i: RETURN");
    for (const char* message : {"12 is out of range", "out of DATA", "reuses i"}) CHECK_HAS(text, message);
    checkCases({{"10 FOR i=1 TO 2: READ a: NEXT i\n20 DATA 1,(", "expected"}});
}

TEST_CASE("a warning can be silenced for one line, and an error cannot") {
    checkCases({
        {"10 INK 12: REM inkey-ignore", ""},
        {"# inkey-ignore out-of-range, unset-variable\n# A note.\n10 INK 12: \\\n   PRINT a", ""},
        {"10 INK 12: \\\n   CLS: REM inkey-ignore: out-of-range", ""},
        {"# inkey-ignore\n10 PRINT 1:\n   INK 12\n20 STOP", ""},
        {"10 PRINT 1:\n   INK 12:\n   CLS: REM inkey-ignore\n20 STOP", ""},
        {"# inkey-ignore out-of-range\n10 INK 12\n20 INK 13", "3: 13 is out"},
        {"10 INK 12: REM inkey-ignore out-of-data", "12 is out"},
        {"10 INK 12: PRINT \"inkey-ignore\"", "12 is out"},
        {"# inkey-ignore\n10 PRINT (", "expected"},
    });
}

}  // namespace inkey::check
