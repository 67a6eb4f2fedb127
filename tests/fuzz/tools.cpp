// The targets whose input drives a tool, which is given a small program of its own.
#include <algorithm>

#include "interpreter/driver/input.hpp"
#include "interpreter/hosts/dap/adapter.hpp"
#include "interpreter/hosts/lsp/server.hpp"
#include "interpreter/hosts/protocol/framing.hpp"
#include "interpreter/runtime/run.hpp"
#include "interpreter/tools/debug/commands/commands.hpp"
#include "interpreter/tools/golden/difference.hpp"
#include "interpreter/tools/golden/golden_file.hpp"
#include "interpreter/tools/golden/script_runner.hpp"
#include "tests/fuzz/targets.hpp"

namespace inkey::fuzz {
namespace {

/// It always comes to a wait or to its end, so no command can run for ever.
const source::Loaded& sampleProgram() {
    static const source::Loaded loaded =
        source::loadBytes(R"(10 DIM a(3,2): DIM s$(2,4): DEF FN d(x)=x+x: LET t$="hi"
20 FOR i=1 TO 3: READ a(i,1): GO SUB 100: NEXT i
30 PAUSE 0: INPUT "n? ";n: BEEP .01,n
40 SAVE "a" DATA a(): LOAD "a" DATA b(): PRINT a(n,1)
50 STOP: DATA 1,2,3
100 PRINT AT i,i; INK i;FN d(i): PLOT i,i: POKE 40000,i: RETURN)",
                          "sample.bas");
    return loaded;
}

constexpr runtime::Ticks kToolTime = 10 * runtime::kTicksPerSecond;

template <typename Take>
void forEachLine(std::string_view text, Take take) {
    while (!text.empty()) {
        const std::size_t end = std::min(text.find('\n'), text.size());
        take(text.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
}

class SilentHost final : public debug::Host {
public:
    void say(std::string_view /*lines*/) override {}
    std::size_t width() const override { return 40; }
};

}  // namespace

bool testScript(std::string_view text) {
    try {
        golden::Script script = golden::parseScript(text);
        script.timeout = std::min(script.timeout, kToolTime);
        for (golden::ScriptStep& step : script.steps) step.amount = std::min(step.amount, kToolTime);
        golden::readGolden(golden::writeGolden(golden::runScript(script, {sampleProgram()})));
        return true;
    } catch (const golden::LineError&) {
        return false;
    }
}

bool goldenFile(std::string_view text) {
    static const golden::Snapshots actual = golden::runWithoutScript({sampleProgram()});
    golden::Snapshots expected;
    try {
        expected = golden::readGolden(text);
    } catch (const golden::LineError&) {
        return false;
    }
    for (const golden::Snapshot& snapshot : expected) golden::explain({&snapshot, &actual.front()});
    // What inkey writes, it must be able to read.
    return golden::readGolden(golden::writeGolden(expected)).size() == expected.size();
}

bool debuggerCommands(std::string_view lines) {
    runtime::Machine machine = runtime::powerOn();
    machine.keyboard.script = driver::parseKeys("x2\\n");
    tape::MemoryTapes tapes;
    SilentHost host;
    debug::Session session(sampleProgram(), machine, tapes, host, {.limit = kToolTime});
    bool accepted = true;
    forEachLine(lines, [&](std::string_view line) {
        completions(session, line.substr(0, line.size() / 2), line.substr(line.size() / 2));
        try {
            session.obey(line);
        } catch (const debug::UserError&) {
            accepted = false;
        }
    });
    return accepted;
}

// A line that starts with a brace is given its header, since a changed message would otherwise lose its length.
bool dapMessages(std::string_view bytes) {
    constexpr int kMostSteps = 20;
    dap::Adapter adapter({.load = [](const native::RunOptions&) { return sampleProgram(); }});
    std::string replies;
    forEachLine(bytes, [&](std::string_view line) {
        adapter.receive(line.starts_with('{') ? protocol::framed(line) : std::string(line) + '\n');
        for (int steps = 0; steps < kMostSteps && !adapter.isIdle() && !adapter.isOver(); ++steps)
            replies += adapter.step();
    });
    return replies.find(R"("success":false)") == std::string::npos;
}

bool lspMessages(std::string_view bytes) {
    lsp::Server server;
    std::string replies;
    forEachLine(bytes, [&](std::string_view line) {
        replies += server.receive(line.starts_with('{') ? protocol::framed(line) : std::string(line) + '\n');
        replies += server.publishDiagnostics();
    });
    replies += server.finish();
    return replies.find(R"("error":)") == std::string::npos && replies.find("logMessage") == std::string::npos;
}

}  // namespace inkey::fuzz
