#include "interpreter/live/basic_prompt.hpp"

#include "interpreter/runtime/basic/code.hpp"
#include "tests/runtime/spectrum.hpp"

namespace inkey::tests {
namespace {

class Typist {
public:
    Typist() { spectrum.run(); }

    /// Runs each command as it is entered. Codes below a space are the keys that have them.
    Typist& type(std::string_view keys) {
        std::deque<live::Tap> taps;
        for (const char key : keys) taps.push_back({static_cast<screen::Key>(key)});
        while (!taps.empty()) {
            prompt.type(taps);
            spectrum.run();
        }
        return *this;
    }

    /// However the text is wrapped between words.
    bool shows(std::string_view text) const {
        std::string shown;
        for (int row = 0; row < screen::kRows; ++row) shown += spectrum.row(row) + ' ';
        return shown.find(text) != std::string::npos;
    }

    std::string top(int rows) const {
        std::string text;
        for (int row = 0; row < rows; ++row) text += spectrum.row(row) + '|';
        return text;
    }

    std::string listing() const {
        const live::Draft draft(spectrum.machine.code->program());
        std::string text;
        for (const syntax::Line& line : draft.program().lines)
            text += std::to_string(line.number) + ' ' + live::typedAsUtf8(draft.typedText(line)) + '|';
        return text;
    }

    Spectrum spectrum{"1 REM"};
    live::BasicPrompt prompt{spectrum.machine};
};

}  // namespace

TEST_CASE("numbered lines are stored and listed, and others run at once") {
    Typist typist;
    CHECK(typist.type("20 print a*2\r10 let a=21\r").shows("  10>LET a=21"));
    CHECK(typist.type("run\rprint a+1\r").spectrum.row(0) == "42");
    CHECK(typist.spectrum.row(1) == "22");
    CHECK_FALSE(typist.type("20\r").shows("PRINT"));
}

TEST_CASE("a faulty line stays for editing, with the reason") {
    Typist typist;
    CHECK(typist.type("let name$=\"x\"\r").shows("one letter"));
    CHECK(typist.shows("name$=\"x\""));
    CHECK(Typist().type("print (6*7\r").type(")\r").shows("42"));
    CHECK(Typist().type("10000 cls\r").shows("from 1 to 9999"));
}

TEST_CASE("the arrows move the cursor and go through the history") {
    CHECK(Typist().type("print 13\b2\r").spectrum.row(0) == "123");
    CHECK(Typist().type("print 1\rprint 2\r\v\v0\r").spectrum.row(2) == "10");
}

TEST_CASE("EDIT fetches a line") {
    CHECK(Typist().type("10 print 4\redit 10\r2\rrun\r").spectrum.row(0) == "42");
    CHECK(Typist().type("edit 7\r").shows("there is no line 7"));
}

TEST_CASE("the listing follows the newest line") {
    std::string lines;
    for (int number = 1; number <= 40; ++number) lines += std::to_string(number) + " cls\r";
    CHECK(Typist().type(lines).spectrum.row(19) == "  40>CLS");
}

TEST_CASE("the rest of a paste waits until its faulty line is mended") {
    Typist typist;
    CHECK(typist.type("10 print (1\r20 print 2\r").shows("More lines wait"));
    CHECK(typist.type(")\r").listing() == "1 REM|10 PRINT (1)|20 PRINT 2|");
    CHECK(typist.type("30 print (\r40 cls\r").type("\a50 cls\r").listing() ==
          "1 REM|10 PRINT (1)|20 PRINT 2|50 CLS|");
}

TEST_CASE("LIST takes ranges, and ENTER goes on past the first screenful") {
    for (const char* dialect : {"sinclair\r", "microsoft\r"}) {
        Typist typist;
        for (int number = 1; number <= 50; ++number) typist.type(std::to_string(number) + " REM\r");
        CHECK(typist.type(dialect).type("list 7-8\r").top(3) == "7 REM|8 REM||");
        CHECK(typist.type("LIST-2\r").top(3) == "1 REM|2 REM||");
        CHECK(typist.type("list 5 -\r").shows("ENTER shows more"));
        CHECK(typist.top(1) == "5 REM|");
        CHECK(typist.type("\r").top(1) == "25 REM|");
        CHECK(typist.type("\r").top(7) == "45 REM|46 REM|47 REM|48 REM|49 REM|50 REM||");
        CHECK(typist.type("\r").top(1) == "   1 REM|");
        CHECK(typist.type("\r").top(1) == "  21 REM|");
        CHECK(typist.type("list 60-70\r").shows("no such lines"));
    }
    CHECK(Typist().type("microsoft\r2 CLS\r3 END\rlist 2\r").top(2) == "2 CLS||");
    CHECK(Typist().type("2 CLS\r3 STOP\rlist 2\r").top(2) == "   2>CLS|   3 STOP|");
}

TEST_CASE("DELETE needs a range, and NEW keeps the dialect") {
    Typist typist;
    typist.type("microsoft\r2 A=2\r3 A=3\r4 A=4\r");
    CHECK(typist.type("delete\r").shows("DELETE 10-90"));
    CHECK(typist.type("\adelete -\r").shows("DELETE 10-90"));
    CHECK(typist.type("\adelete 2-3\r").listing() == "1 REM|4 A=4|");
    CHECK(typist.type("delete 2\r").shows("no such lines"));
    CHECK(typist.type("\arun\rnew\r20000 B=1\r").listing() == "20000 B=1|");
    CHECK(typist.type("cls:print a\r").top(1) == " 0|");
}

TEST_CASE("a command's word is still a name") {
    CHECK(Typist().type("microsoft\rquit=6:help=7\rcls:print quit*help\r").top(1) == " 42|");
}

TEST_CASE("AUTO numbers lines, and neither deletes nor hides one that is there") {
    Typist typist;
    CHECK(typist.type("30 cls\rauto 10\rstop\rnew\r").shows("30 CLS"));
    CHECK(typist.type("\r\r").listing() == "1 REM|10 STOP|20 NEW|30 CLS|");
    CHECK(typist.type("auto\rcls\r\a5 cls\rauto 1,5\r\b\b\b\r").listing() ==
          "1 REM|5 CLS|10 STOP|20 NEW|30 CLS|40 CLS|");
}

TEST_CASE("RENUM mends the jumps, or does nothing") {
    Typist typist;
    typist.type("microsoft\r2 GOSUB 7: IF A THEN 2 ELSE END\r7 STOP: RETURN\rrun\r");
    CHECK(typist.type("renum\r").listing() == "10 REM|20 GOSUB 30: IF A THEN 20 ELSE END|30 STOP: RETURN|");
    CHECK(typist.type("cont\r").shows("RUN starts one"));
    CHECK(typist.type("\arenum 100,20,5\r").listing() ==
          "10 REM|100 GOSUB 105: IF A THEN 100 ELSE END|105 STOP: RETURN|");
    CHECK(typist.type("renum 65529\r").shows("nothing is renumbered"));
    CHECK(Typist().type("5 go to a*10\rrenum\r").listing() == "1 REM|5 GO TO a*10|");
}

TEST_CASE("CONT goes on inside loops and subroutines, whatever has been listed or mended since") {
    Typist typist;
    typist.type("microsoft\r10 FOR I=1 TO 2: GOSUB 20000: NEXT: CLS: PRINT T: END\r");
    CHECK(typist.type("20000 STOP: T=T+I: GOTO 20010\rrun\rlist\rT=100\rcont\r").spectrum.report()[0] == 'N');
    CHECK(typist.type("20010 RETURN\rcont\rcont\r").top(1) == " 103|");
    CHECK(typist.type("cont\r").shows("RUN starts one"));
    CHECK(typist.type("\arun\r20000\rcont\r").shows("has gone"));
}

TEST_CASE("a line of the other dialect offers it, and a second ENTER takes the lines along") {
    Typist typist;
    CHECK(typist.type("20 GOSUB 2860\r2860 M=INT(RND(1)*19)+1\r2870 RETURN\r").shows("Microsoft BASIC"));
    CHECK(typist.listing() == "1 REM|20 GO SUB 2860|");
    CHECK(typist.type("\r").listing() == "1 REM|20 GO SUB 2860|2860 M=INT(RND(1)*19)+1|2870 RETURN|");
    CHECK(typist.type("sinclair\r").shows("line 2860 is not"));

    CHECK(Typist().type("microsoft\r10 PLOT 1,1\r").type("\r").listing() == "1 REM|10 PLOT 1,1|");
    CHECK_FALSE(Typist().type("10 plot 1,1\r20 x=5\r").shows("Microsoft"));
    CHECK(Typist().type("20 x=5\r\b\r").spectrum.machine.code->program().dialect == syntax::Dialect::sinclair);
}

TEST_CASE("EDIT gives back a Microsoft line as it was typed") {
    CHECK(Typist().type("microsoft\r10 ?\"\x60\\a\x7F\";2^3\redit 10\r\r").listing() == "1 REM|10 ?\"£\\a©\";2^3|");
}

TEST_CASE("a line that does not fit in 48K is refused") {
    CHECK(Typist().type("clear 24100\r").type("2 rem " + std::string(200, 'x') + "\r").shows("No room for line"));
}

}  // namespace inkey::tests
