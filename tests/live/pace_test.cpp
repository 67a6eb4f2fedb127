#include "tests/live/player.hpp"

namespace inkey::tests {
namespace {

using driver::Speed;

constexpr std::string_view kComputation = "10 FOR i=1 TO 1000: LET a=i*i: NEXT i";

double shareOfSpectrumTime(std::string_view program, Speed speed = Speed::automatic) {
    Player player(program, speed);
    player.play();
    REQUIRE(player.spectrum.machine.report);
    return player.seconds() / player.spectrumSeconds();
}

bool keepsTime(std::string_view program, Speed speed = Speed::automatic) {
    const double share = shareOfSpectrumTime(program, speed);
    CHECK_MESSAGE(share == doctest::Approx(1).epsilon(0.05), program);
    return share > 0.5;
}

}  // namespace

TEST_CASE("real and max are the two ends") {
    CHECK(keepsTime(kComputation, Speed::real));
    CHECK(shareOfSpectrumTime("10 PAUSE 100: BEEP 1,0", Speed::max) < 0.02);
}

TEST_CASE("computing and drawing are instant") {
    CHECK(shareOfSpectrumTime(kComputation) < 0.02);
    CHECK(shareOfSpectrumTime("10 FOR y=0 TO 9: FOR x=0 TO 255: PLOT INK x/40;x,y: NEXT x: NEXT y") < 0.02);
}

TEST_CASE("clearing the screen and filling it again overwrites nothing") {
    CHECK(shareOfSpectrumTime(
              "10 PRINT INK 2;\"old\": PAUSE 1: CLS : FOR i=1 TO 500: NEXT i: PRINT INK 1;\"new\"") < 0.05);
}

TEST_CASE("pauses, tunes, animations and action games take their Spectrum time") {
    CHECK(keepsTime("10 PAUSE 200"));
    CHECK(keepsTime("10 FOR i=1 TO 100: BEEP .02,i/10: NEXT i"));
    CHECK(keepsTime("10 FOR n=1 TO 9: FOR x=0 TO 30: PRINT AT 5,x;\" o\": NEXT x: PRINT AT 5,31;\" \": NEXT n"));
    CHECK(keepsTime("10 FOR x=0 TO 30: PRINT AT 5,x;\"o\": LET a=SIN x: PRINT AT 5,x;\" \": LET a=SIN x: NEXT x"));
    CHECK(keepsTime("10 FOR x=0 TO 30: PRINT AT 5,x; PAPER 2;\" \": LET a=SIN x: PRINT AT 5,x;\" \": NEXT x"));
    CHECK(keepsTime("10 FOR x=0 TO 200: PLOT x,9: LET k$=INKEY$: LET a=SIN x: NEXT x"));
    CHECK(keepsTime("10 FOR x=0 TO 9: PLOT x,9: LET k=IN 31: FOR i=1 TO 250: NEXT i: NEXT x: LET k=IN 31"));
}

TEST_CASE("a message stands as long as it would have, and two seconds at most") {
    CHECK(keepsTime("10 PRINT \"hello\": FOR i=1 TO 300: NEXT i: CLS"));
    CHECK(keepsTime("10 PRINT \"hit\": BEEP .1,0: FOR i=1 TO 300: NEXT i: CLS"));
    for (const char* program :
         {"10 PRINT \"hello\": FOR i=1 TO 2000: NEXT i: CLS", "10 PRINT #0;\"hello\": FOR i=1 TO 2000: NEXT i"})
        CHECK(Player(program).play().seconds() == doctest::Approx(2).epsilon(0.05));
}

TEST_CASE("the answer to a key is instant") {
    for (const std::string wait : {"10 PAUSE 0: LET k$=INKEY$", "10 IF INKEY$=\"\" THEN GO TO 10"}) {
        Player player(wait + "\n20 FOR i=1 TO 200: NEXT i: PRINT \"moved\": LET k$=INKEY$");
        player.tap(1005, 'p');
        CHECK(player.play().seconds() < 1.03);
    }
}

TEST_CASE("a key changes the speed, and the title says so") {
    Player player("10 PAUSE 0");
    CHECK(player.play(100).title.find("auto") != std::string::npos);
    player.at(150, screen::Command::changeSpeed);
    CHECK(player.play(400).title.find("real") != std::string::npos);
}

TEST_CASE("the clock keeps real time while the machine waits for a key") {
    CHECK(Player("10 PAUSE 0").play(5000).spectrumSeconds() == doctest::Approx(5).epsilon(0.03));
}

}  // namespace inkey::tests
