// What is said of the ROM's faults. tests/conformance/rom-faults.cases has their results.
#include "interpreter/runtime/basic/code.hpp"
#include "tests/runtime/spectrum.hpp"

namespace inkey::tests {

TEST_CASE("a fault of the ROM is told once, at its statement, and the advice works") {
    struct Case {
        std::string faulty, told, mended, shown;
    };
    for (const auto& [faulty, told, mended, shown] : {
             Case{R"(PRINT "t="+STR$ .5)", "STR$", R"(LET s$=STR$ .5: PRINT "t="+s$)", "t=0.5"},
             Case{R"(PRINT "x"+SCREEN$ (9,9))", "SCREEN$", R"(LET s$=SCREEN$ (9,9): PRINT "x"+s$)", "x"},
             Case{"PRINT FN f(1,FN f(2,3))", "parameters", "LET b=FN f(2,3): PRINT FN f(1,b)", "33"},
             Case{"LET b=a-1", "add up to -65536", "PRINT a/1-1", "-65536"},
             Case{"LET b=INT (a-.5)", "INT of", "PRINT INT (a-.5+1E5)-1E5", "-65536"},
             Case{"POKE 40000,-65536", "taken for 0", "PRINT -65536", "-65536"},
             Case{"PRINT CHR$ 9", "CHR$ 9", R"(PRINT OVER 1;" ";"b")", " b"},
             Case{"PRINT AT 1,0;CHR$ 8", "second row", R"(PRINT AT 0,1;CHR$ 8;"b")", "b"},
             Case{"PRINT AT 0,0;CHR$ 8;", "left the top", R"(PRINT "a";CHR$ 8;"b")", "b"},
             Case{"CLOSE #4", "crash", R"(OPEN #4,"s": CLOSE #4: CLOSE #2: PRINT 1)", "1"},
             Case{"RANDOMIZE USR 40000", "LET z=USR", "LET z=USR 40000: RANDOMIZE : PRINT z", "0"},
         }) {
        const auto looping = [](const std::string& body) {
            return "10 DEF FN f(a,b)=a*10+b: POKE 40000,1: POKE 40003,201: LET a=RND\n"
                   "20 FOR i=-9 TO 9: LET a=-65535+(i<3)*9\n30 " +
                   body + "\n40 NEXT i";
        };
        const std::string source = looping(faulty);
        CAPTURE(source);
        Spectrum spectrum(source, {.seedIsPinned = true});
        REQUIRE(spectrum.run().outputs.warnings.size() == 1);
        const runtime::Warning& warning = spectrum.outputs.warnings[0];
        CHECK(warning.message.find(told) != std::string::npos);
        CHECK((*spectrum.machine.code)[warning.step].place.line == 30);

        Spectrum safe(looping("CLS : " + mended), {.seedIsPinned = true});
        CHECK(safe.run().outputs.warnings.empty());
        CHECK(safe.row(0) == shown);
    }
}

TEST_CASE("nothing is said where a fault does no harm") {
    Spectrum spectrum(R"bas(10 DEF FN g(n)=VAL (("n*\{168}g(n-1)" AND n>0)+("1" AND n=0)): DEF FN f(a,b)=a*10+b
20 PRINT STR$ .5+"a";"a"+STR$ 1.5;SCREEN$ (0,0)="0";FN g(4);FN f(FN f(1,2),3);FN f(1,FN f(1,2)))bas");
    CHECK(spectrum.run().row(0) == "0.5aa1.512412322");
    CHECK(spectrum.outputs.warnings.empty());
}

TEST_CASE("the Microsoft dialect has none of the ROM's faults") {
    Spectrum spectrum(
        "10 DEF FNF(A,B)=A*10+B:DEF FNG(X)=FNF(X,3):A=-65535\n"
        "20 PRINT \"T\"+STR$(.5);FNF(1,FNF(2,3));FNF(1,FNG(2));A-1;INT(A-1);INT(A-.5)");
    CHECK(spectrum.run().outputs.transcript == "T .5 33  33 -65536 -65536 -65536 \n");
    CHECK(spectrum.outputs.warnings.empty());
}

}  // namespace inkey::tests
