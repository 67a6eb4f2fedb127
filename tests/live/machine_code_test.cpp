// The pace and the keys of machine code, and of the sound chip.
#include <string>

#include "tests/live/player.hpp"

namespace inkey::tests {
namespace {

/// A program that puts these bytes at 40000, and then goes on with `rest`.
std::string withCode(const std::string& bytes, const std::string& rest = "LET r=USR 40000") {
    return "10 CLEAR 39999: LET a=40000\n20 READ b: IF b>=0 THEN POKE a,b: LET a=a+1: GO TO 20\n30 DATA " + bytes +
           ",-1\n40 " + rest;
}

/// LD E,100: again: `step`: LD BC,2680: wait: DEC BC: LD A,B: OR C: JR NZ,wait: DEC E: JR NZ,again: RET. With a
/// step of three bytes, it takes two seconds.
std::string everyFrame(const std::string& step) {
    return withCode("30,100," + step + ",1,120,10,11,120,177,32,251,29,32,242,201");
}

}  // namespace

TEST_CASE("machine code keeps real time if it polls, halts, reads the clock or makes sound") {
    const auto twoSeconds = doctest::Approx(2).epsilon(0.07);
    CHECK(secondsFor(everyFrame("0,0,0")) < 0.1);
    CHECK(secondsFor(everyFrame("175,219,254")) == twoSeconds);         // XOR A: IN A,(254)
    CHECK(secondsFor(everyFrame("58,120,92")) == twoSeconds);           // LD A,(FRAMES)
    CHECK(secondsFor(everyFrame("123,211,254")) == twoSeconds);         // LD A,E: OUT (254),A
    CHECK(secondsFor(withCode("6,100,118,16,253,201")) == twoSeconds);  // LD B,100: HALT: DJNZ: RET
}

TEST_CASE("PLAY, and a note that BASIC gives the sound chip, keep real time") {
    for (const char* program :
         {"10 PLAY \"cdef\"", "10 PLAY \"1c\": FOR n=1 TO 200: OUT 65533,0: OUT 49149,n: NEXT n"}) {
        Player player(program);
        player.play();
        CHECK(player.seconds() == doctest::Approx(player.spectrumSeconds()).epsilon(0.05));
        CHECK(player.seconds() > 1.5);
    }
}

TEST_CASE("machine code that reads a row of keys at a time sees each tap once") {
    // LD BC,0. Until SPACE is down, read the row of P, and count in C each time that P goes down.
    Player player(
        withCode("1,0,0, 62,127,219,254,31,48,15, 62,223,219,254,47,230,1,184,71,40,238,129,79,24,234, 6,0,201"));
    player.tap(500, 'p');
    player.tap(800, 'p', 5);
    player.tap(805, 'p', 5);
    player.hold(1400, 'p', 700);
    player.tap(2300, ' ');
    CHECK(player.play(3000).number("r") == 4);
}

}  // namespace inkey::tests
