// The targets whose input drives a tool, which is given a small program of its own.
#include <algorithm>
#include <deque>

#include "interpreter/driver/input.hpp"
#include "interpreter/hosts/dap/serve.hpp"
#include "interpreter/hosts/lsp/serve.hpp"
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

/// Sends a line whenever the server is ready to wait for one, or has been busy for some turns. A line that starts
/// with a brace is given its header, since a changed message would otherwise lose its length.
protocol::Streams editorSending(std::string_view bytes, std::string& replies) {
    constexpr int kMostTurns = 20;
    std::deque<std::string> lines;
    forEachLine(bytes, [&](std::string_view line) {
        lines.push_back(line.starts_with('{') ? protocol::framed(line) : std::string(line) + '\n');
    });
    const auto read = [lines, turns = 0](std::chrono::milliseconds patience) mutable -> std::optional<std::string> {
        if (patience.count() == 0 && ++turns < kMostTurns) return "";
        if (lines.empty()) return std::nullopt;
        turns = 0;
        std::string line = std::move(lines.front());
        lines.pop_front();
        return line;
    };
    return {read, [&replies](std::string_view reply) { replies += reply; }};
}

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

bool dapMessages(std::string_view bytes) {
    std::string replies;
    dap::converse(editorSending(bytes, replies),
                  {.load = [](const native::RunOptions&) { return sampleProgram(); }});
    return replies.find(R"("success":false)") == std::string::npos;
}

bool lspMessages(std::string_view bytes) {
    std::string replies;
    lsp::serve({}, editorSending(bytes, replies));
    return replies.find(R"("error":)") == std::string::npos && replies.find("logMessage") == std::string::npos;
}

}  // namespace inkey::fuzz
