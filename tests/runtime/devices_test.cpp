// What the screen does not show: sound, the printer, the joystick and the transcript.
#include "interpreter/runtime/keyboard/keyboard.hpp"
#include "interpreter/runtime/state/system_variables.hpp"
#include "tests/runtime/spectrum.hpp"

namespace inkey::tests {

TEST_CASE("BEEP 1,0 is middle C for a second, during which FRAMES stands still") {
    Spectrum spectrum("10 LET t=PEEK 23672: BEEP 1,0: PRINT PEEK 23672-t<5: BEEP .5,12");
    const std::vector<screen::Tone>& tones = spectrum.run().outputs.tones;
    REQUIRE(tones.size() == 2);
    CHECK(tones[0].hertz == doctest::Approx(261.63).epsilon(0.0002));
    CHECK(tones[0].seconds == doctest::Approx(1).epsilon(0.002));
    CHECK(tones[1].hertz == doctest::Approx(523.25).epsilon(0.0005));
    CHECK(spectrum.row(0) == "1");
}

TEST_CASE("FRAMES counts from a program's first frame, on either model") {
    for (const syntax::Model model : {syntax::Model::automatic, syntax::Model::spectrum128}) {
        Spectrum spectrum("10 PAUSE 1: LET t=PEEK 23672: PAUSE 1: PRINT PEEK 23672-t", {.model = model});
        CHECK(spectrum.run().row(0) == "1");
    }
}

TEST_CASE("OUT 254 sets the border and clicks the speaker") {
    Spectrum spectrum("10 OUT 254,18: OUT 254,18: OUT 254,3");
    CHECK(spectrum.run().outputs.tones.size() == 2);
    CHECK(spectrum.machine.border == 3);
}

TEST_CASE("LPRINT, LLIST and COPY reach the printer") {
    Spectrum spectrum("10 PRINT \"top\": LPRINT \"a\";TAB 4;1: LLIST 20: COPY\n20 LPRINT \"unfinished\";");
    std::vector<std::string> paper;
    for (const runtime::Row& row : spectrum.run().outputs.printer)
        paper.push_back(runtime::rowText(row, screen::CellReader()));
    REQUIRE(paper.size() == 25);
    CHECK(paper[0] == "a   1");
    CHECK(paper[1] == "  20>LPRINT \"unfinished\";");
    CHECK(paper[2] == "top");
    CHECK(paper[24] == "unfinished");
}

TEST_CASE("IN reads several keys at once, and the joystick, while INKEY$ reads neither") {
    Spectrum spectrum("10 PRINT IN 64510;\" \";IN 57342;\" \";IN 31;\" \";LEN INKEY$");
    runtime::pressKey(spectrum.machine, 'q');
    runtime::pressKey(spectrum.machine, 'o');
    spectrum.machine.keys.joystick = screen::joystick::kUp | screen::joystick::kFire;
    CHECK(spectrum.run().row(0) == "190 189 24 0");
}

TEST_CASE("the joystick answers at any odd port whose bits 5 to 7 are low") {
    Spectrum spectrum(R"(10 PRINT IN 1;" ";IN 65311;" ";IN 33;" ";IN 223)");
    spectrum.machine.keys.joystick = screen::joystick::kFire;
    CHECK(spectrum.run().row(0) == "16 16 255 255");
}

TEST_CASE("a game that only an Issue 2 can steer is told so, and the advice works") {
    const auto hints = [](const std::string& text, syntax::Model model = syntax::Model::automatic) {
        return Spectrum(text, {.model = model}).run().outputs.warnings.size();
    };
    const std::string game = "10 LET k=IN 57342\n20 IF k=255 THEN PRINT 1";
    CHECK(hints(game) == 1);
    CHECK(hints("10 PRINT 254<>IN 57342") == 1);
    CHECK(hints(game, syntax::Model::issue2) == 0);
    CHECK(Spectrum(game, {.model = syntax::Model::issue2}).run().row(0) == "1");
    CHECK(hints(game + "\n30 IF k=191 THEN PRINT 1") == 0);
    CHECK(hints("10 LET k=IN 57342: PRINT IN 31=255;PEEK 22528=254") == 0);
}

TEST_CASE("bit 6 of the keys' port follows the speaker, and on an Issue 2 the tape's socket too") {
    const std::string program =
        "10 GO SUB 50: FOR v=0 TO 24 STEP 8: OUT 254,v: GO SUB 50: NEXT v\n"
        "20 BORDER 1: GO SUB 50: OUT 254,16: BEEP .01,0\n"
        "50 PRINT IN 65278;\" \";: RETURN";
    CHECK(Spectrum(program).run().row(0) == "191 191 191 255 255 191 191");
    CHECK(Spectrum(program, {.model = syntax::Model::issue2}).run().row(0) == "255 191 255 255 255 255 255");
}

TEST_CASE("the transcript has what was printed and typed, until text is placed") {
    Spectrum spectrum("10 PRINT \"one\",2: INPUT \"Name? \";n$: PRINT n$: PAUSE 0: PRINT AT 5,5");
    CHECK(spectrum.run("Al\\n").outputs.transcript == "one             2\nName? Al\nAl\n");
    CHECK_FALSE(spectrum.machine.printing.placed);
    CHECK(spectrum.run("x").machine.printing.placed);
}

TEST_CASE("a line that is no expression is given back to be edited") {
    Spectrum spectrum("10 INPUT a: PRINT a");
    CHECK(spectrum.run("2+\\n").row(23) == "2+?L");
    CHECK(spectrum.run("3\\n").row(0) == "5");
}

TEST_CASE("a program that starts with RANDOMIZE is not the same in every run") {
    // The second goes by way of the ROM's routine, as a compiled program does.
    for (const std::string start : {"10 RANDOMIZE", "10 LET z=USR 7766"}) {
        const auto seedFrom = [&](std::uint16_t first) {
            return Spectrum(start, {.seed = first}).run().machine.memory.word(runtime::sys::kSeed);
        };
        CHECK(seedFrom(500) == seedFrom(0) + 500);
    }
}

}  // namespace inkey::tests
