// What the conformance cases cannot show in a last screen: stopping, waiting, sound, tapes and observers.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <random>

#include "interpreter/runtime/basic/code.hpp"
#include "tests/runtime/spectrum.hpp"

namespace inkey::tests {
namespace {

using runtime::kTicksPerFrame;
using runtime::Machine;
using runtime::Stop;

using Bytes = std::vector<int>;

constexpr int kCode = 60000;

/// Counts interrupts at 61000, and goes on to the ROM's routine.
const Bytes kCountInterrupts = {243, 33,  0,   240, 17,  1,   240, 1,   0,   1,   54,  241, 237, 176, 62,
                                195, 50,  241, 241, 33,  129, 234, 34,  242, 241, 62,  240, 237, 71,  237,
                                94,  251, 201, 245, 229, 33,  72,  238, 52,  225, 241, 195, 56,  0};

Spectrum withCode(const Bytes& code, std::string_view lines = "10 RANDOMIZE USR 60000",
                  const runtime::Settings& settings = {}) {
    Spectrum spectrum(fmt::format("1 CLEAR 59999\n{}", lines), settings);
    spectrum.machine.memory.write(kCode, std::string(code.begin(), code.end()));
    return spectrum;
}

Stop runFrames(Machine& machine, int frames, runtime::Observer* observer = nullptr) {
    return runtime::run(machine, machine.clock.now + frames * kTicksPerFrame, observer);
}

}  // namespace

TEST_CASE("code that never returns gives way to the host, and BREAK stops it") {
    const Bytes diAndHalt = {243, 118};
    const Bytes loop = {24, 254};
    const Bytes trapsItsOwnError = {33, 96, 234, 229, 237, 115, 61, 92, 207, 10};
    for (const Bytes& code : {diAndHalt, loop, trapsItsOwnError}) {
        Spectrum spectrum = withCode(code);
        CHECK(runFrames(spectrum.machine, 12) == Stop::budget);
        CHECK(spectrum.machine.machineCode.isRunning());
        runtime::pressBreak(spectrum.machine);
        CHECK(spectrum.report() == "L BREAK into program, 10:1");
        CHECK(spectrum.machine.z80.iff1);
    }
}

TEST_CASE("a memory full of prefixes does not hold the machine") {
    Spectrum spectrum = withCode(Bytes(5536, 0xDD));
    runFrames(spectrum.machine, 7);
    const runtime::Ticks until = spectrum.machine.clock.now + 100;
    runtime::run(spectrum.machine, until);
    CHECK(spectrum.machine.clock.now < until + 1000);
}

TEST_CASE("an IM 2 routine keeps time behind INPUT, a long statement and a host that idles") {
    Spectrum spectrum = withCode(kCountInterrupts, "10 RANDOMIZE USR 60000: CIRCLE 99,99,70: INPUT a: PRINT a");
    Machine& machine = spectrum.machine;
    REQUIRE(runFrames(machine, 200) == Stop::wantsKey);
    const int counted = machine.memory.byte(61000);
    CHECK(counted > 40);
    CHECK(machine.memory.word(runtime::sys::kFrames) == machine.clock.now / kTicksPerFrame);
    runtime::idle(machine, machine.clock.now + 30 * kTicksPerFrame);
    CHECK(machine.memory.byte(61000) == counted + 30);
    CHECK(spectrum.run("7\\n").row(0).starts_with("7 "));
}

TEST_CASE("the speaker is heard, and waiting and polling are counted") {
    // LD A,16; OUT (254),A; HALT; XOR A; OUT (254),A; IN A,(254); LD A,(23672); RET
    Spectrum spectrum = withCode({62, 16, 211, 254, 118, 175, 211, 254, 219, 254, 58, 120, 92, 201});
    runFrames(spectrum.machine, 20);
    const Machine& machine = spectrum.machine;
    REQUIRE(machine.soundWrites.size() == 2);
    CHECK(machine.outputs.tones.empty());
    CHECK(machine.clock.waiting > 0);
    CHECK(machine.clock.inMachineCode > machine.clock.waiting);
    CHECK(machine.keyboard.looks == 1);
    CHECK(machine.machineCode.clockReads == 1);
}

TEST_CASE("an observer sees each instruction and each write, and a cell knows who drew it") {
    struct Tracer final : runtime::Observer {
        bool stopBefore(Machine&) override { return false; }
        bool followsMachineCode() const override { return true; }
        bool stopBeforeInstruction(Machine& machine) override {
            if (machine.z80.pc >= kCode) trace.push_back(machine.z80.pc);
            return false;
        }
        void noteWrite(const Machine&, runtime::Address address, std::uint8_t before) override {
            trace.insert(trace.end(), {address, before});
        }
        Bytes trace;
    } tracer;
    Spectrum spectrum = withCode({62, 2, 50, 1, 88, 201});
    runFrames(spectrum.machine, 20, &tracer);
    CHECK(tracer.trace == Bytes{60000, 60002, 22529, 56, 60005});
    CHECK(spectrum.machine.drawnBy[1].instruction == 60002);
    CHECK(spectrum.machine.drawnBy[1].place.line == 10);
}

TEST_CASE("machine code saves and loads blocks through the ROM's routines") {
    // LD IX,header; LD DE,17; XOR A; CALL 1218; LD IX,header; LD DE,2; LD A,255; JP 1218
    Bytes save = {221, 33,  119, 234, 17, 17, 0,  175, 205, 194, 4, 221,
                  33,  119, 234, 17,  2,  0,  62, 255, 195, 194, 4};
    save.insert(save.end(), {3, 'm', ' ', ' ', ' ', ' ', ' ', ' ', ' ', ' ', ' ', 2, 0, 0, 128, 0, 0});
    CHECK(withCode(save, R"(10 RANDOMIZE USR 60000: LOAD "m" CODE: CLS: PRINT PEEK 32768;CHR$ PEEK 32769)")
              .run()
              .row(0) == "3m");

    // LD IX,32768; LD DE,2; LD A,255; SCF; CALL 1366; SBC HL,HL; LD B,H; LD C,L; RET
    Spectrum loader = withCode({221, 33, 0, 128, 17, 2, 0, 62, 255, 55, 205, 86, 5, 237, 98, 68, 77, 201},
                               R"(10 PRINT USR 60000;" ";USR 60000;" ";PEEK 32769: PRINT USR 60000)");
    loader.machine.tape = std::make_shared<const tape::Tape>(tape::Tape{{.flag = 7, .data = "no"}, {.data = "ab"}});
    CHECK(loader.run().row(0) == "0 65535 98");
    CHECK(loader.report() == "R Tape loading error, 10:2");
}

// As on a Spectrum, the SAVE and the LOAD must be equally deep in GO SUBs.
TEST_CASE("a block of code with the system variables in it goes on from its SAVE") {
    Spectrum saver(
        "10 LET a$=\"kept\": FOR i=1 TO 2: IF i=1 THEN SAVE \"all\" CODE 23552,41984: CLS\n"
        "20 PRINT a$;i;: NEXT i: STOP");
    CHECK(saver.run().row(0) == "kept1kept2");
    Spectrum loader("5 LOAD \"all\" CODE: PRINT \"lost\"");
    loader.tapes = saver.tapes;
    CHECK(loader.run().row(0) == "kept1kept2");
    CHECK(loader.report() == "9 STOP statement, 20:3");
}

TEST_CASE("a tape may hide code past its last line, and past its last variable") {
    const std::string code = {'\x41', '\x01', '\x07', '\0', '\xC9'};  // LD B,C; LD BC,7; RET
    const std::string lines = "10 PRINT USR (PEEK 23627+256*PEEK 23628-5);USR (PEEK 23627+256*PEEK 23628)";
    Spectrum spectrum(lines);
    tape::LoadedProgram program = spectrum.loaded.program;
    program.storedLines = toMemory(program.program) + code;
    program.variables = {'\0', '\x01', '\x08', '\0', '\xC9'};
    program.autostart = 10;
    runtime::start(spectrum.machine, program);
    CHECK(spectrum.run().row(0) == "78");
}

TEST_CASE("a USR is called even if nonsense follows it") {
    Spectrum spectrum = withCode({50, 72, 238, 201}, "10 PRINT USR 60000");
    tape::LoadedProgram program = spectrum.loaded.program;
    program.program.lines[1].text += "!";
    runtime::start(spectrum.machine, program);
    CHECK(spectrum.run().report() == "C Nonsense in BASIC, 10:1");
    CHECK(spectrum.machine.memory.byte(61000) == kCode % 256);
}

TEST_CASE("a ROM that is given is the one that runs, and the built-in one says what it lacks") {
    std::string image(16384, '\0');
    image.replace(0x3900, 4, "\x01\x2A\x00\xC9", 4);
    CHECK(Spectrum("10 PRINT USR 14592;PEEK 14593", {.rom = runtime::romFrom(image)}).run().row(0) == "4242");
    CHECK_THROWS_WITH(runtime::romFrom("short"), "a 48K Spectrum's ROM has 16384 bytes, and this has 5");

    const std::string cause = Spectrum("10 PRINT USR 14592").run().cause();
    CHECK(cause.starts_with("machine code goes to address 14592 ($3900)"));
    CHECK(cause.ends_with("--rom"));
}

TEST_CASE("random bytes run alike however they are sliced") {
    std::mt19937 random(1);
    for (int round = 0; round < 60; ++round) {
        Bytes code(300);
        for (int& byte : code) byte = static_cast<int>(random() % 256);
        INFO(fmt::format("{}", code));
        Machine whole =
            withCode(code, "10 DIM a(9): LET b$=\"x\": FOR i=1 TO 9: PRINT USR 60000;b$: NEXT i").machine;
        Machine sliced = whole;
        const runtime::Ticks until = 14 * kTicksPerFrame;
        runtime::run(whole, until);
        while (sliced.clock.now < until &&
               runtime::run(sliced, std::min(until, sliced.clock.now + 1 + random() % 9000)) == Stop::budget)
            continue;
        CHECK((whole.memory == sliced.memory && whole.z80 == sliced.z80 &&
               whole.instructions == sliced.instructions && whole.machineCode == sliced.machineCode &&
               whole.clock == sliced.clock));
    }
}

}  // namespace inkey::tests
