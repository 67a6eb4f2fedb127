// The target whose input is machine code, called from a program that has something of every kind for it to damage.
#include <stdexcept>

#include "interpreter/driver/input.hpp"
#include "interpreter/driver/messages.hpp"
#include "interpreter/runtime/view.hpp"
#include "tests/fuzz/targets.hpp"

namespace inkey::fuzz {
namespace {

constexpr int kCodeAddress = 40000;
constexpr runtime::Ticks kBriefCodeRun = 25 * runtime::kTicksPerFrame;

// The first byte chooses how the code is reached.
constexpr std::string_view kProgram = R"(
10 LET c=40001: LET long=.5: DIM a(3): DIM s$(2,3): LET t$="text": FOR i=1 TO 2: GO SUB 100+10*PEEK 40000: NEXT i
20 READ n,u$: PRINT n;u$;long;a(2);s$(1);t$;FN f(1,t$);PEEK 23629;"\a": LPRINT 1: LET t$=t$+"x": POKE 23627,PEEK 23900
30 INPUT a(1);s$(2): PAUSE 1: SAVE "p": LIST 170: RUN 40
40 DATA 1,"a",USR c: DEF FN f(x,v$)=x+LEN v$: DEF FN u(x,v$)=x+USR c: STOP
100 RANDOMIZE USR c: RETURN
110 LET a(2)=5+LEN (t$+STR$ FN u(1,t$(2 TO ))): RETURN
120 READ n,u$,s$(2,2 TO USR c-USR c+2),a(3): RETURN
130 POKE 23749,65: POKE 23750,156: LPRINT "ab";1: RETURN
140 LET e=PEEK 23613+256*PEEK 23614: POKE e,65: POKE e+1,156: PRINT 1/0: RETURN
150 POKE 23563,65: POKE 23564,156: LET t$=u$: LET n=n+1: PRINT t$( TO 1): RETURN
160 FOR j=0 TO 5: POKE 23552+PEEK (c+3*j)+256*PEEK (c+3*j+1),PEEK (c+3*j+2): NEXT j: RETURN
170 LOAD "" CODE 23552+PEEK c: RETURN)";
constexpr int kWays = 8;

runtime::Machine runInSlices(runtime::Machine machine, runtime::Ticks slice) {
    tape::MemoryTapes tapes;
    driver::Driver driver(machine, {driver::tapesFrom(tapes), kBriefCodeRun});
    while (driver.advance(machine.clock.now + slice) == driver::Status::running) continue;
    return machine;
}

}  // namespace

bool machineCode(std::string_view bytes) {
    static const source::Loaded loaded = source::loadBytes(kProgram, "fuzz.bas");
    if (bytes.size() < 2) return false;
    const std::string code(bytes.substr(1, 20000));
    tape::LoadedProgram program = loaded.program;
    const auto length = static_cast<std::uint16_t>(code.size());
    program.restOfTape = {headerBlock(tape::Header{tape::Header::Kind::code, "fuzz", length}), {.data = code}};
    runtime::Machine machine = runtime::powerOn();
    runtime::start(machine, program);
    addScriptedKeys(machine, driver::parseKeys("1\\na\\n"));
    machine.memory.setByte(kCodeAddress, static_cast<std::uint8_t>(bytes[0]) % kWays);
    machine.memory.write(kCodeAddress + 1, code);

    runtime::Machine whole = runInSlices(machine, kBriefCodeRun);
    const runtime::Machine sliced = runInSlices(machine, 12'345);
    if (whole.memory != sliced.memory || whole.z80 != sliced.z80 || whole.instructions != sliced.instructions ||
        whole.machineCode != sliced.machineCode || whole.clock != sliced.clock)
        throw std::logic_error("slicing has changed the run");
    runtime::pressBreak(whole);
    format(driver::diagnoseReport(loaded, whole));
    runtime::screenText(whole);
    runtime::startCommand(whole, "\xE8");  // CONTINUE
    runtime::run(whole, whole.clock.now + 2 * runtime::kTicksPerFrame);
    return true;
}

}  // namespace inkey::fuzz
