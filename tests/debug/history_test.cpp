#include <fmt/format.h>
#include <random>

#include "interpreter/live/live_run.hpp"
#include "screen/sound/speaker.hpp"
#include "tests/debug/debugged.hpp"

namespace inkey::tests {
namespace {

using debug::Motion;
using debug::Reason;
using driver::Input;
using runtime::Machine;

// Every PAUSE 1500 is half a minute, so that a short run spans many snapshots.
constexpr std::string_view kBusyProgram = R"(10 DIM a(5): LET s$="": LET n=0
20 FOR i=1 TO 5: LET a(i)=INT (RND*100): READ d: GO SUB 100: NEXT i: RESTORE
30 LET s$=s$+INKEY$: LET n=n+PEEK 23672: BEEP .01,i
40 IF RND<.3 THEN INPUT LINE k$: LET s$=k$
50 IF RND<.2 THEN SAVE "a" DATA a(): DIM a(2): LOAD "a" DATA a()
60 PAUSE 1500: GO TO 20
70 DATA 1,2,3,4,5
100 PRINT AT i,d; INK d;a(i): PLOT a(i),i: POKE 40000+i,a(i): RETURN
)";

constexpr std::string_view kMicrosoftProgram = R"(10 DIM NAME$(3)
20 FOR I=0 TO 3: NAME$(I)=STR$(RND(1)): GOSUB 100: NEXT
30 IF RND(1)<.3 THEN INPUT K$ ELSE TOTAL=TOTAL+1
40 GOTO 20
100 PRINT LEFT$(NAME$(I),4);: RETURN
)";

std::string manyKeys() {
    std::string keys;
    for (int count = 0; count < 500; ++count) keys += "ab\\n";
    return keys;
}

TEST_CASE("N steps forwards and M back are a fresh run of N-M") {
    std::mt19937 random(1);
    for (int round = 0; round < 24; ++round) {
        const std::string_view program = round % 4 == 3 ? kMicrosoftProgram : kBusyProgram;
        const std::size_t forwards = random() % 2500;
        const std::size_t backwards = random() % (std::min<std::size_t>(forwards, 300) + 1);
        CAPTURE(round);
        // A small history makes it thin its snapshots.
        Debugged run(program, manyKeys(), round % 2 == 0 ? debug::kHistoryBytes : 600'000);
        for (std::size_t step = 0; step < forwards; ++step) move(run.debugger, Motion::step);
        for (std::size_t step = 0; step < backwards; ++step) move(run.debugger, Motion::back);
        CHECK(areAlike(run.debugger.machine(), runAfresh(program, manyKeys(), forwards - backwards)));
        for (std::size_t step = 0; step < backwards + 5; ++step) move(run.debugger, Motion::step);
        CHECK(areAlike(run.debugger.machine(), runAfresh(program, manyKeys(), forwards + 5)));
    }
}

TEST_CASE("a motion with a count ends where that many single motions do") {
    constexpr std::string_view kNested = R"(10 LET d=0: LET n=0
20 GO SUB 100: LET n=n+1: PAUSE 900: GO TO 20
100 LET d=d+1: IF RND<.6 AND d<5 THEN GO SUB 100: PAUSE 700: GO SUB 100
110 LET d=d-1: RETURN
)";
    constexpr std::array kMotions = {"back", "reverse-next", "reverse-continue", "step", "next", "continue"};
    constexpr std::array kBreakpoints = {"break 20:2", "watch n", "break 110 if d=4", "break 100:4|watch d if d=1"};
    std::mt19937 random(2);
    for (std::size_t round = 0; round < 48; ++round) {
        const std::string motion = kMotions[round % kMotions.size()];
        const bool isResume = motion.ends_with("continue");
        const std::string start = "step " + std::to_string(500 + random() % 300) + '|' +
                                  (isResume || round >= 24 ? kBreakpoints[random() % 4] : "#");
        const std::size_t count = 1 + random() % (round % 5 == 0 ? 200 : 12);
        CAPTURE(round);
        Debugged together(kNested);
        Debugged singly(kNested);
        singly(start);
        std::string answer = singly(motion);
        for (std::size_t done = 1;
             done < count && (isResume || singly.debugger.lastStop().reason == Reason::arrived); ++done)
            answer = singly(motion);
        CHECK(together(fmt::format("{}|{} {}", start, motion, count)) == answer);
        CHECK(areAlike(together.debugger.machine(), singly.debugger.machine()));
    }
}

TEST_CASE("a seek reaches any moment, in either direction and past breakpoints") {
    Debugged run(kBusyProgram, manyKeys());
    run("step 900|break 100");
    std::mt19937 random(3);
    for (int round = 0; round < 10; ++round) {
        const debug::Moment moment = round == 9 ? 900 : random() % 900;
        run.debugger.beginSeek(random() % 1000);
        run.debugger.advance();
        run.debugger.beginSeek(moment);
        while (!run.debugger.advance()) continue;
        CHECK(areAlike(run.debugger.machine(), runAfresh(kBusyProgram, manyKeys(), moment)));
        CHECK(run.debugger.latest() == 900);
    }
    CHECK_FALSE(run.debugger.isInThePast());
}

TEST_CASE("the keys that led to the present are known until the run is edited") {
    Debugged run("10 LET a=1: GO TO 10\n");
    run("step 2");
    const Input press{Input::Kind::press, 'q', run.debugger.machine().clock.now};
    run.debugger.driver().send(press.kind, press.code);
    run("step 4|back 2");
    run.debugger.dropFuture();
    CHECK(run.debugger.latest() == 4);
    CHECK(run.debugger.inputs() ==
          std::vector{press, {Input::Kind::release, 'q', run.debugger.machine().clock.now}});
    run("set a=2");
    CHECK_FALSE(run.debugger.inputs());
}

TEST_CASE("live keys and edits are met again at the same points") {
    for (unsigned seed = 0; seed < 6; ++seed) {
        CAPTURE(seed);
        std::mt19937 random(seed);
        tape::MemoryTapes tapes;
        debug::Debugger debugger(started(kBusyProgram), tapes);
        const auto runSlice = [&] {
            const runtime::Ticks until = debugger.machine().clock.now + random() % 3 * (random() % 9'000'000);
            const driver::Status status = debugger.driver().advance(until);
            if (status == driver::Status::wantsKey) debugger.driver().idle(until);
            return status;
        };
        std::vector<Machine> seen;
        for (int step = 0; step < 250; ++step) {
            if (step > 5 && random() % 20 == 0) debugger.set("n", std::to_string(step));
            seen.push_back(debugger.machine());
            debugger.begin(Motion::step);
            while (!debugger.advanceBy(runSlice)) {
                constexpr std::array kKinds = {Input::Kind::press, Input::Kind::release, Input::Kind::release,
                                               Input::Kind::type};
                // Input before the next statement would change the state that has been noted for it.
                if (debugger.machine().statements == seen.size()) {
                    const Input::Kind kind = kKinds[random() % 4];
                    debugger.driver().send(kind, random() % 2 == 0 ? screen::key::kEnter : screen::Key{'q'});
                }
            }
        }
        debugger.goBackTo(0);
        for (const Machine& machine : seen) {
            REQUIRE(areAlike(debugger.machine(), machine));
            move(debugger, Motion::step);
        }
        CHECK_FALSE(debugger.isInThePast());
    }
}

TEST_CASE("a run on a console is replayed as it was played") {
    tape::MemoryTapes tapes;
    debug::Debugger debugger(started(kBusyProgram), tapes);
    screen::SilentSpeaker speaker;
    live::LiveRun live(debugger.driver(), speaker, {.speed = driver::Speed::max, .reportsReleases = false});
    std::mt19937 random(1);
    live::RealTime now;
    const auto typeAtRandom = [&] {
        const live::LiveRun::Turn turn = live.advance(now += std::chrono::milliseconds(1));
        const screen::Event key = screen::KeyDown{random() % 3 == 0 ? screen::key::kEnter : screen::Key{'q'}};
        if (turn.wait) live.take({&key, 1}, now);
        return turn.status;
    };
    debugger.setBreakpoint({.where = runtime::Place{60, 1}});
    const auto resume = [&] {
        debugger.begin(Motion::resume);
        while (!debugger.advanceBy(typeAtRandom)) continue;
        REQUIRE(debugger.lastStop().reason == Reason::breakpoint);
    };
    std::vector<Machine> seen;
    for (int round = 0; round < 20; ++round) {
        resume();
        seen.push_back(debugger.machine());
    }
    CHECK(debug::evaluate(debugger.machine(), "LEN k$>=0").value == "1");
    resume();
    debugger.goBackTo(0);
    for (const Machine& machine : seen) {
        resume();
        // Keys may have been let go at the same moment, on going on from it.
        CHECK(debugger.machine().clock == machine.clock);
        CHECK(debugger.machine().variables == machine.variables);
    }
}

TEST_CASE("a replay makes no sound and touches no tape") {
    Debugged run("10 BEEP .1,0: POKE 40000,7: SAVE \"c\" CODE 40000,1: POKE 40000,0: LOAD \"c\" CODE\n20 STOP\n");
    run("continue");
    const std::size_t tones = run.tones;
    CHECK(tones > 0);
    run.tapes = tape::MemoryTapes();
    CHECK(run.first("restart|continue") == "Ended with 9 STOP statement, 20:1");
    CHECK(run("print PEEK 40000") == "PEEK 40000 = 7\n");
    CHECK(run.tones == tones);
    CHECK_FALSE(run.tapes.find({tape::Header::Kind::code, "c"}));
}

TEST_CASE("changing a variable drops the future") {
    Debugged run("10 LET a=1\n20 INPUT b\n30 PRINT a+b\n");
    CHECK(run.first("continue").starts_with("Waiting for a key at 20:1"));
    run("keys 5\\n|continue|back 2|step");
    CHECK(run("print b") == "b = 5\n");
    run("back|set a=10");
    CHECK_FALSE(run.debugger.isInThePast());
    CHECK(run.first("continue").starts_with("Waiting for a key"));
    CHECK(run.first("keys 7\\n|continue|restart|continue|screen") == "17");
}

TEST_CASE("a name made by set is gone again before it") {
    Debugged run("10 LET a=1\n20 LET a=2\n30 LET a=3\n");
    run("step 2|set extra=4|break 20 if extra=4|watch extra+1|restart");
    CHECK(run.first("continue").ends_with("changes extra+1 from (none) to 5"));
}

TEST_CASE("the history keeps within its bound") {
    constexpr std::size_t kBound = 1'000'000;
    SUBCASE("by thinning its snapshots") {
        Debugged run("10 FOR i=1 TO 300: BEEP 10,0: PAUSE 5000: NEXT i\n", {}, kBound);
        run("continue");
        CHECK(run.debugger.historyBytes() <= kBound);
        CHECK(run.debugger.historyBytes() > kBound / 2);
        CHECK(run("break 10:2 if i=2|reverse-continue|print i") == "i = 2\n");
        CHECK(run.first("reverse-continue") == "The history starts at 10:1");
    }
    SUBCASE("by forgetting the start when there is too much else") {
        Debugged run("10 FOR i=1 TO 40: SAVE \"s\" SCREEN$ : SAVE \"c\" CODE 0,30000: NEXT i\n", {}, kBound);
        run("continue");
        CHECK(run.debugger.historyBytes() <= kBound);
        CHECK(run.first("reverse-continue").starts_with("The history starts at"));
        CHECK(run.debugger.machine().statements > 0);
        CHECK_THROWS_AS(run("restart"), debug::UserError);
        CHECK(run("continue|print i") == "i = 41\n");
    }
}

TEST_CASE("an endless run can be paused, and so can the search back through it") {
    Debugged run("10 LET x=0\n20 LET x=x+1: GO TO 20\n");
    int slices = 0;
    CHECK(move(run.debugger, Motion::resume, [&] { return ++slices == 40; }).reason == Reason::paused);
    const Machine paused = run.debugger.machine();
    CHECK(move(run.debugger, Motion::reverseResume, [] { return true; }).reason == Reason::paused);
    CHECK(areAlike(run.debugger.machine(), paused));
}

TEST_CASE("a long FN can be paused, looked at, and replayed with the keys that it was given") {
    Debugged run(R"x(10 DEF FN f(n)=FN g(n)+FN g(n)+FN g(n)+FN g(n)+FN g(n)+FN g(n)+FN g(n)+FN g(n)
15 DEF FN g(n)=FN h(n)+FN h(n)+FN h(n)+FN h(n)+FN h(n)+FN h(n)+FN h(n)+FN h(n)
16 DEF FN h(n)=16*SGN VAL "n^n+n^n+n^n+n^n+n^n+n^n+n^n+n^n+n^n+n^n+n^n+n^n"
20 LET a=FN f(10): STOP)x");
    REQUIRE(move(run.debugger, Motion::resume, [] { return true; }).reason == Reason::paused);
    CHECK(run.debugger.machine().evaluation.isPaused);
    CHECK(debug::evaluate(run.debugger.machine(), "FN h(2)").value == "16");
    run.debugger.driver().send(Input::Kind::press, 'q');
    REQUIRE(move(run.debugger, Motion::resume, [] { return true; }).reason == Reason::paused);
    run.debugger.driver().send(Input::Kind::release, 'q');
    CHECK(run.first("continue") == "Ended with 9 STOP statement, 20:2");
    const Machine ended = run.debugger.machine();
    CHECK(run("restart|continue|print a") == "a = 1024\n");
    CHECK(areAlike(run.debugger.machine(), ended));
}

TEST_CASE("conditions, watches and print leave no trace") {
    Debugged run(kBusyProgram, manyKeys());
    run("break 100 if RND>2|break 30 if INKEY$=\"z\"|break 20:2 if a(i)<0 OR PEEK 100<0|break 60 if PEEK 23560=1");
    run("watch FRAMES if 0|watch s$+\"x\" if 0|step 200|print RND|print INKEY$|print PEEK 23672|step 200");
    CHECK(areAlike(run.debugger.machine(), runAfresh(kBusyProgram, manyKeys(), 400)));
    CHECK(run.debugger.machine().warningsGiven.empty());
}

}  // namespace
}  // namespace inkey::tests
