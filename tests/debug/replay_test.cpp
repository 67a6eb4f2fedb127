// Stepping backwards through machine code, interrupts and the 128K.
#include <map>
#include <random>

#include "interpreter/live/live_run.hpp"
#include "screen/sound/speaker.hpp"
#include "tests/debug/code_samples.hpp"
#include "tests/debug/debugged.hpp"

namespace inkey::tests {
namespace {

using debug::Motion;
using runtime::Machine;

const std::string kWithInterrupts = withCode(R"(10 RANDOMIZE USR 40027
20 LET n=USR 40000+USR 40046: PRINT AT 3,0;v;PEEK 40100;INKEY$: RANDOMIZE USR 40052
30 LET r=SIN v: IF PEEK 40100<99 THEN PAUSE 0
40 BEEP .01,0: PAUSE 3: GO TO 20
)");

const std::string kWith128 = withCode(R"(10 DIM d(3): RANDOMIZE USR 40027: LET i=0
20 LET i=i+1: LET d(1)=i: SAVE !"d" DATA d(): DIM d(1): LOAD !"d" DATA d(): ERASE !"d"
30 PLAY "T240 1cde","1g": PRINT AT 0,0;d(1);INKEY$
40 OUT 32765,25: POKE 49152,i: OUT 32765,16: RANDOMIZE USR 40000: GO TO 20
)");

TEST_CASE("N instructions forwards and M back are a fresh run of N-M") {
    const std::string keys(99, 'k');
    std::mt19937 random(1);
    for (int round = 0; round < 16; ++round) {
        const std::string& program = round % 2 == 0 ? kWithInterrupts : kWith128;
        const std::size_t forwards = 200 + random() % 2000;
        const std::size_t backwards = 1 + random() % (round < 8 ? 8 : forwards);
        CAPTURE(round);
        Debugged run(program, keys);
        run("stepi " + std::to_string(forwards - backwards + 1) + "|reverse-stepi");
        const debug::Moment middle = run.debugger.now();
        run("stepi " + std::to_string(backwards));
        REQUIRE(run.debugger.lastStop().reason == debug::Reason::arrived);
        const Machine furthest = run.debugger.machine();
        CHECK(areAlike(furthest, runAfresh(program, keys, run.debugger.now())));
        run("reverse-stepi " + std::to_string(backwards));
        CHECK(areAlike(run.debugger.machine(), runAfresh(program, keys, middle)));
        CHECK(areAlike((run("back 3|step 3|restart|stepi " + std::to_string(forwards)), run.debugger.machine()),
                       furthest));
    }
}

TEST_CASE("the RAM disc, the banks, the second screen, the chip and SPECTRUM all step backwards") {
    Debugged run(R"(10 SAVE !"p": OUT 32765,31: POKE 49152,255: OUT 32765,16: OUT 65533,8: OUT 49149,15
20 PLAY "1c": MERGE !"p": CAT !: ERASE !"p": SPECTRUM
)");
    std::vector<Machine> seen;
    for (; !run.debugger.machine().report; run("step")) seen.push_back(run.debugger.machine());
    REQUIRE(seen.size() >= 11);
    for (; !seen.empty(); seen.pop_back()) CHECK(areAlike((run("back"), run.debugger.machine()), seen.back()));
}

TEST_CASE("a long run of machine code is gone back through from snapshots") {
    // INC BC; LD A,B; OR C; JR NZ back; RET
    const std::string program =
        "10 FOR a=40000 TO 40005: READ b: POKE a,b: NEXT a: DATA 3,120,177,32,251,201\n20 FOR i=1 TO 3: RANDOMIZE "
        "USR 40000: NEXT i\n";
    Debugged run(program);
    const std::size_t before = run.debugger.historyBytes();
    CHECK(run("continue|break *40001 if %bc=50000|reverse-continue 2|print i") == "i = 2\n");
    CHECK(run.debugger.historyBytes() > before);
    CHECK(areAlike(run.debugger.machine(), runAfresh(program, {}, run.debugger.now())));
}

TEST_CASE("live keys, with an interrupt routine running while BASIC waits for them, are replayed") {
    for (unsigned seed = 0; seed < 3; ++seed) {
        CAPTURE(seed);
        tape::MemoryTapes tapes;
        debug::Debugger debugger(started(seed == 2 ? kWith128 : kWithInterrupts), tapes);
        screen::SilentSpeaker speaker;
        live::LiveRun live(debugger.driver(), speaker, {.speed = driver::Speed::max, .reportsReleases = false});
        std::mt19937 random(seed);
        live::RealTime now;
        const auto play = [&] {
            const live::LiveRun::Turn turn = live.advance(now += std::chrono::milliseconds(5));
            const screen::Event key = screen::KeyDown{'q'};
            if (turn.wait) live.take({&key, random() % 4 == 0 ? 1U : 0U}, now += *turn.wait);
            return turn.status;
        };
        debugger.setBreakpoint({.where = debug::CodeAddress{40038}});
        std::map<debug::Moment, Machine> seen;
        for (int round = 0; round < 20; ++round) {
            debugger.begin(Motion::resume, {}, 1 + random() % 9);
            while (!debugger.advanceBy(play)) continue;
            REQUIRE(debugger.lastStop().reason == debug::Reason::breakpoint);
            seen.emplace(debugger.now(), debugger.machine());
        }
        CHECK(debugger.breakpoints().hits(0) == debugger.machine().memory.byte(40100) + 1U);
        move(debugger, Motion::reverseResume);
        for (const auto& [moment, machine] : seen) {
            debugger.beginSeek(moment);
            while (!debugger.advance()) continue;
            CHECK(debugger.machine().clock == machine.clock);
            CHECK(debugger.machine().machineCode == machine.machineCode);
            CHECK(
                (debugger.machine().z80 == machine.z80 && debugger.machine().instructions == machine.instructions));
        }
    }
}

}  // namespace
}  // namespace inkey::tests
