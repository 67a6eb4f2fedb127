#include "interpreter/tools/debug/machine_code/disassembler.hpp"
#include "tests/debug/code_samples.hpp"
#include "tests/debug/debugged.hpp"

namespace inkey::tests {
namespace {

const std::string kCalling = withCode("10 RANDOMIZE USR 40000\n20 STOP\n");
const std::string kInterrupted = withCode("10 RANDOMIZE USR 40027\n20 RANDOMIZE USR 40046\n30 PAUSE 5: GO TO 30\n");

TEST_CASE("each motion through machine code ends where it should") {
    const std::vector<std::pair<std::string_view, std::string_view>> motions = {
        {"stepi", "At 40000, in machine code from 10:1"},
        {"stepi 3", "At 40020,"},
        {"nexti", "At 20:1"},
        {"stepi 2|nexti", "At 40005,"},
        {"stepi|nexti 11", "At 40018,"},
        {"stepi|nexti 12", "At 20:1"},
        {"stepi 4|finish", "At 40005,"},
        {"stepi|finish", "At 20:1"},
        {"stepi 4|step", "At 20:1"},
        {"stepi 4|back", "At 10:1"},
        {"stepi 4|reverse-stepi 2", "At 40002,"},
        {"step|reverse-stepi", "At 40018,"},
        {"stepi 6|reverse-finish", "At 40002,"},
        {"stepi 8|reverse-finish", "At 10:1"},
        {"break *40024|step", "Breakpoint 1 at 40024,"},
        {"step|break *0x9C58|reverse-continue 2|print %b", "%b = 2"},
        {"break *40020 if %b=1|continue|print PEEK 22528", "PEEK 22528 = 58"},
        {"log *40025 \"{%b} {PEEK %hl}\"|step", "3 57"},
        {"stepi 2|set %b=1|step|print PEEK 22528", "PEEK 22528 = 57"},
        {"watch 22528|continue",
         "Watchpoint 1: the instruction at 40024 (from 10:1) changes PEEK 22528 from 56 to 57"},
        {"step|watch 40110,4|reverse-continue|print %de", "%de = 40113"},
        {"stepi 2|watch %b|continue", "Watchpoint 1: the instruction at 40005 (from 10:1) changes %b from 3 to 2"},
        {"step|who 0 0", "Drawn by the instruction at 40024 (from 10:1), 13 instructions ago"},
        {"step|who 0 0 back|print PEEK %hl+%pc", "PEEK %hl+%pc = 40082"},
    };
    for (const auto& motion : motions) {
        const std::string answer = Debugged(kCalling).first("until 10|" + std::string(motion.first));
        CHECK_MESSAGE(answer.starts_with(motion.second), motion.first, " gave ", answer);
    }
}

TEST_CASE("machine code, its registers and memory are shown") {
    Debugged run(kCalling);
    CHECK(run("until 10|stepi 5") == "At 40024, in machine code from 10:1\n> 40024  52               INC (HL)\n");
    CHECK(run("backtrace") == "   40024 in machine code\n   40002 CALL 40020\n#0 10:1 in main\n");
    CHECK(run("registers").find("HL  22528 $5800\n") != std::string::npos);
    CHECK(run("disassemble").find("  40021  33 0 88          LD HL,22528\n> 40024") != std::string::npos);
    CHECK(run("disassemble 40005,1") == "  40005  16 251           DJNZ 40002\n");
    CHECK(run("memory %pc-3,9") ==
          "40021   33   0  88  52 193 201  62 156  !.X4..>.\n40029  237" + std::string(30, ' ') + ".\n");
    for (const char* command : {"set v=1", "set %b=256", "print %q", "jump 20", "break 40000", "break *70000",
                                "memory", "print USR 40000"})
        CHECK_THROWS_AS_MESSAGE(run(command), debug::UserError, command);
}

TEST_CASE("an interrupt routine takes breakpoints, and is stepped over") {
    Debugged run(kInterrupted);
    CHECK(run.first("break *40048|continue|delete|nexti") == "At 40049, in machine code from 20:1");
    CHECK(run.first("stepi 2") == "At 40034, in machine code from 20:1");
    CHECK(run.first("finish") == "At 40049, in machine code from 20:1");
    CHECK(run.first("until 30:2|back|break *40038|continue") == "Breakpoint 2 at 40038, in an interrupt of 30:1");
    CHECK(run("delete|jump 30:2").find("At 30:2") != std::string::npos);
}

TEST_CASE("variables and memory agree, whichever of BASIC and machine code is running") {
    Debugged run(withCode("10 RANDOMIZE USR 40052\n20 LET v=9\n30 STOP\n"));
    CHECK(run.first("until 10|watch v|continue") ==
          "Watchpoint 1: the instruction at 40058 (from 10:1) changes v from 5 to 6");
    CHECK(run("print v") == "v = 6\n");
    CHECK(run.first("vars") == "v = 6");
    CHECK(run.first("delete|watch " + debug::evaluate(run.debugger.machine(), "%hl").value + "|continue")
              .ends_with("from 6 to 9"));
    CHECK(run.first("memory VARS,2").starts_with("23627"));
    CHECK(run("memory " + debug::evaluate(run.debugger.machine(), "VARS").value + ",4").find(" 118   0   0   9") !=
          std::string::npos);
    CHECK(run.first("delete|break *40059 if v=6|reverse-continue").starts_with("Breakpoint 3 at 40059"));
}

TEST_CASE("an error stops in the machine code that raises it, or else before its statement") {
    Debugged raising("10 POKE 40001,207: POKE 40002,10: RANDOMIZE USR 40000\n");
    CHECK(raising("continue").ends_with("raised by machine code\n> 40001  207              RST 8\n"));
    CHECK(raising.first("continue").starts_with("Ended with B"));
    CHECK(raising.first("restart|continue|set PEEK 40001=201|continue").starts_with("Ended with 0"));
    Debugged run(withCode("10 PRINT 1/USR 40000\n"));
    CHECK(run("continue").ends_with("   10 PRINT 1/USR 40000\n      ^^^^^^^^^^^^^^^^^\n"));
    CHECK(run.first("continue").starts_with("Ended with 6"));
}

TEST_CASE("reading backwards ends at the address, even from the middle of an instruction") {
    runtime::Memory memory;
    memory.write(40000, "\x21\x01\x01");
    const std::vector<debug::Instruction> before = debug::disassembleBefore(memory, 40002, 3);
    REQUIRE(before.size() == 3);
    CHECK(before[0].text + ' ' + before[1].text + ' ' + before[2].text == "NOP DEFB 33 DEFB 1");
    CHECK(debug::disassembleBefore(memory, 2, 5).size() == 2);
}

}  // namespace
}  // namespace inkey::tests
