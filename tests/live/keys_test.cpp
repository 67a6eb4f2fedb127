#include "tests/live/player.hpp"

namespace inkey::tests {
namespace {

using driver::Speed;

/// Each leaves a key in k$, and the rest of the program is at line 50.
const std::vector<std::string> kIdioms = {
    "10 IF INKEY$=\"\" THEN GO TO 10\n20 LET k$=INKEY$\n",
    "10 LET k$=INKEY$: IF k$=\"\" THEN GO TO 10\n",
    "10 IF INKEY$<>\"\" THEN GO TO 10\n20 LET k$=INKEY$: IF k$=\"\" THEN GO TO 20\n",
    "10 PAUSE 0: LET k$=INKEY$\n",
    "10 PAUSE 0: LET k$=CHR$ PEEK 23560\n",
    "10 POKE 23560,0\n20 LET k$=CHR$ PEEK 23560: IF k$=CHR$ 0 THEN GO TO 20\n",
};
constexpr std::string_view kGame =
    "10 LET n=0: FOR x=0 TO 200: PLOT x,0: LET n=n+(INKEY$=\"a\")\n20 NEXT x: LET loops=x";

template <typename Test>
void forEachIdiomAndSpeed(const std::string& rest, Test test,
                          const std::vector<Speed>& speeds = {Speed::automatic, Speed::real, Speed::max}) {
    for (const std::string& idiom : kIdioms)
        for (const Speed speed : speeds)
            for (const bool hasReleases : {true, false}) {
                INFO(idiom, rest, " at speed ", static_cast<int>(speed), ", releases ", hasReleases);
                Player player(idiom + rest, speed, hasReleases);
                test(player);
            }
}

}  // namespace

TEST_CASE("one tap is one key, however short the tap or the computation after it") {
    forEachIdiomAndSpeed("50 PRINT k$;: GO TO 10", [](Player& player) {
        player.tap(100, 'a', 0);
        player.tap(250, 'a', 120);
        player.tap(400, 'b', 30);
        CHECK(player.play(700).spectrum.row(0) == "aab");
    });
}

TEST_CASE("a tap in a 128K program's first frame is not lost") {
    Player player("10 PAUSE 0: PRINT INKEY$", Speed::automatic, true, {.model = syntax::Model::spectrum128});
    player.tap(0, 'a');
    CHECK(player.play(1000).spectrum.row(0) == "a");
}

TEST_CASE("taps typed ahead are all kept, and at real speed a paste is") {
    const std::string rest = "50 PRINT k$;: FOR i=1 TO 60: NEXT i: PAUSE 2: IF k$<>\".\" THEN GO TO 10";
    const auto tapAhead = [](Player& player) {
        for (const char key : std::string_view("hello.")) player.tap(100, key, 5);
        CHECK(player.play(6000).spectrum.row(0) == "hello.");
    };
    forEachIdiomAndSpeed(rest, tapAhead, {Speed::automatic, Speed::max});
    const auto paste = [](Player& player) {
        player.at(100, screen::Paste{"hello."});
        CHECK(player.play(6000).spectrum.row(0) == "hello.");
    };
    forEachIdiomAndSpeed(rest, paste, {Speed::real});
}

TEST_CASE("at real speed a tap is lost unless the program is looking, but LAST K hears of it") {
    struct Busy {
        const char* statements;
        bool hasInterrupt;
    };
    for (const auto& [busy, hasInterrupt] :
         {Busy{"FOR i=1 TO 300: NEXT i", true}, {"CIRCLE 99,90,80", true}, {"BEEP 1,0", false}}) {
        for (const std::string wait : {"10 LET k$=INKEY$: IF k$=\"\" THEN GO TO 10", "10 PAUSE 0: LET k$=INKEY$"}) {
            const std::string then = busy;
            INFO(wait, ", then ", then);
            Player player(wait + "\n20 IF k$=\"\" THEN GO TO 10\n30 PRINT k$;: " + busy +
                              ": PRINT CHR$ PEEK 23560;: GO TO 10",
                          Speed::real);
            player.tap(200, 'a');
            player.tap(500, 'b');
            player.tap(3000, 'c');
            CHECK(player.play(6000).spectrum.row(0).starts_with(hasInterrupt ? "abcc" : "aacc"));
        }
    }
}

TEST_CASE("at real speed INPUT takes a burst of keys, and none from before it") {
    Player player("10 FOR i=1 TO 300: NEXT i: INPUT a$: PRINT a$", Speed::real);
    player.tap(500, 'x');
    for (const char key : std::string_view("the quick brown fox\r")) player.tap(2000, key, 1);
    CHECK(player.play(5000).spectrum.row(0) == "the quick brown fox");
}

TEST_CASE("a held key repeats at a human rate, and stops with the finger") {
    forEachIdiomAndSpeed("50 PRINT k$;: FOR i=1 TO 20: NEXT i: GO TO 10", [](Player& player) {
        player.hold(100, 'a', 1000);
        const std::string typed = player.play(1800).spectrum.row(0);
        CHECK(!typed.empty());
        CHECK(typed.size() <= 25);
        CHECK(player.play(2000).spectrum.row(0) == typed);
    });
}

TEST_CASE("a key reaches each test of a chain or a loop once") {
    for (const std::string scan : {"10 IF INKEY$=\"a\" THEN STOP\n20 IF INKEY$=\"c\" THEN PRINT \"c\";\n",
                                   "10 FOR i=1 TO 3: IF INKEY$=\"abc\"(i) THEN PRINT \"abc\"(i);\n20 NEXT i\n"}) {
        Player player(scan + "30 GO TO 10");
        for (int tap = 1; tap <= 5; ++tap) player.tap(tap * 313, 'c');
        CHECK(player.play(2000).spectrum.row(0) == "ccccc");
    }
}

TEST_CASE("in an action game a key is down as long as its finger, and the shortest tap is seen") {
    Player holder(kGame);
    holder.hold(500, 'a', 1000);
    holder.play();
    CHECK(holder.number("n") == doctest::Approx(holder.number("loops") / holder.seconds()).epsilon(0.1));

    Player tapper(kGame);
    for (const int time : {500, 800, 1100}) tapper.tap(time, 'a', 0);
    CHECK(tapper.play().number("n") == 3);
}

TEST_CASE("IN sees two held keys at once") {
    Player player("10 IF IN 65022<>188 THEN GO TO 10");
    player.tap(100, 'a', 1000);
    player.tap(200, 's', 1000);
    CHECK(player.play(2000).spectrum.report() == "0 OK, 10:1");
}

TEST_CASE("a terminal's arrows push the joystick, and let go") {
    Player player("10 IF IN 31<>8 THEN GO TO 10\n20 IF IN 31 THEN GO TO 20", Speed::automatic, false);
    player.tap(300, screen::key::kUp);
    CHECK(player.play(2000).spectrum.report() == "0 OK, 20:1");
}

TEST_CASE("INPUT takes a paste") {
    Player player("10 INPUT a$: INPUT b: PRINT a$;b");
    player.at(0, screen::Paste{"aa £\r\n1+1\n"});
    CHECK(player.play(1000).spectrum.row(0) == "aa £2");
}

TEST_CASE("a tap ends a long PAUSE, and outlives a short one") {
    Player title("10 PAUSE 500");
    title.tap(1000, ' ');
    CHECK(title.play().seconds() < 1.1);

    Player fight("10 PAUSE 30: PAUSE 0: PRINT INKEY$");
    fight.tap(100, 'x');
    CHECK(fight.play(2000).spectrum.row(0) == "x");
}

TEST_CASE("a Microsoft program's INKEY$ takes each typed key once, and it is not held to a Spectrum's speed") {
    Player player(
        "10 K$=INKEY$: IF K$=\"\" THEN 10\n20 PRINT LEFT$(K$,1);: FOR I=1 TO 2000: A=A+I: NEXT: IF K$<>\"!\" THEN "
        "10",
        Speed::real);
    for (const char key : std::string_view("1223!")) player.tap(100, key);
    CHECK(player.play(1000).spectrum.row(0) == "1223!");
}

TEST_CASE("a Microsoft program is typed to in capitals, until CAPS LOCK is pressed") {
    Player player("10 INPUT A$: INPUT B$: PRINT A$;B$;LEFT$(INPUT$(1),1)");
    player.at(100, screen::Paste{"yes\n"});
    player.tap(200, screen::key::kCapsLock);
    player.at(400, screen::Paste{"Ann\nx"});
    CHECK(player.play(1000).spectrum.row(2) == "YESAnnx");
}

TEST_CASE("Esc is BREAK") {
    Player player("10 GO TO 10");
    player.at(100, screen::Command::breakKey);
    CHECK(player.play().spectrum.report() == "L BREAK into program, 10:1");
}

TEST_CASE("the inputs of a live run replay it exactly") {
    forEachIdiomAndSpeed("50 PRINT k$;PEEK 23672;: IF k$<>\"c\" THEN GO TO 10", [](Player& player) {
        runtime::Machine replay = player.spectrum.machine;
        for (const char key : {'a', 'b', 'c'}) player.tap(100 * (key - 'a' + 1), key);
        player.play(1000);
        for (const driver::Input& input : player.inputs) {
            if (runtime::run(replay, input.at) == runtime::Stop::wantsKey) runtime::idle(replay, input.at);
            apply(replay, input);
        }
        runtime::run(replay, player.spectrum.machine.clock.now + 1);
        CHECK(runtime::screenText(replay) == runtime::screenText(player.spectrum.machine));
    });
}

}  // namespace inkey::tests
