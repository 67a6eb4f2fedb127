// A change to the program is parsed alone, and must give what parsing everything again would.
#include <fmt/format.h>

#include "interpreter/live/line_entry.hpp"
#include "interpreter/runtime/basic/code.hpp"
#include "interpreter/runtime/memory/program_area.hpp"
#include "tests/runtime/spectrum.hpp"

namespace inkey::tests {
namespace {

constexpr std::string_view kProgram = R"(10 DEF FN f(x)=x+a
20 LET a=1: LET b=2: FOR i=1 TO 3: READ c$: GO SUB 50: NEXT i
30 IF a THEN GO TO 70
40 DATA "p","q","r"
50 PRINT c$;FN f(i);"ab": RETURN
70 PRINT a+b)";

}  // namespace

TEST_CASE("a POKE into one line leaves the nodes of the others alone") {
    Spectrum spectrum("10 PRINT \"a\";\n20 IF PEEK 23761=97 THEN POKE 23761,98: GO TO 10");
    const auto before = spectrum.machine.code;
    CHECK(spectrum.run().row(0) == "ab");
    CHECK((*spectrum.machine.code)[0].action != (*before)[0].action);
    CHECK((*spectrum.machine.code)[1].action == (*before)[1].action);
}

TEST_CASE("whichever byte of a program changes, it runs as if it had been loaded so") {
    const Spectrum original(kProgram);
    const std::string area = runtime::programArea(original.machine);
    const auto outcome = [&](const syntax::Program& program, bool fromNothing) {
        runtime::Machine machine = original.machine;
        if (fromNothing) runtime::replaceProgram(machine, {}, {});
        runtime::replaceProgram(machine, program, {});
        machine.current = machine.next = 0;
        runtime::run(machine, runtime::kTicksPerSecond / 2);
        return fmt::format("{} {} {}", machine.outputs.transcript, machine.clock.now,
                           machine.report ? machine.report->text() : "");
    };
    for (std::size_t at = 0; at < area.size(); ++at) {
        for (const char byte : {'b', ':', '\x01'}) {
            std::string changed = area;
            changed[at] = byte;
            const syntax::Program program = syntax::fromMemory(changed);
            REQUIRE_MESSAGE(outcome(program, false) == outcome(program, true), "byte ", at);
        }
    }
}

TEST_CASE("typed lines reach the machine together, and know the names in those before them") {
    Spectrum spectrum("1 REM");
    const auto before = spectrum.run().machine.code;
    live::Workspace workspace(spectrum.machine, {});
    for (const char* line : {"30 print 0", "10 let ink=4", "20 print ink*2", "30"})
        CHECK(!enterLine(workspace, line).error);
    CHECK(spectrum.machine.code == before);
    enterLine(workspace, "run");
    CHECK(spectrum.run().outputs.transcript == "8\n");
}

}  // namespace inkey::tests
