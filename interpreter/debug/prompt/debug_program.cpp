#include "interpreter/debug/prompt/debug_program.hpp"

#include <csignal>

#include "interpreter/debug/prompt/arguments.hpp"
#include "interpreter/debug/prompt/line_reader.hpp"
#include "interpreter/debug/prompt/terminal_host.hpp"
#include "interpreter/session/interrupt.hpp"
#include "interpreter/session/messages.hpp"
#include "interpreter/session/output_files.hpp"
#include "interpreter/session/setup.hpp"
#include "interpreter/session/streams.hpp"
#include "interpreter/syntax/wording.hpp"

namespace inkey::debug {
namespace {

std::atomic<bool> isTerminated{false};

/// Ctrl-C only pauses, but a request to terminate must end the session too.
void catchSignals() {
    session::catchInterrupts();
    for (const int signal : {SIGTERM, SIGHUP})
        std::signal(signal, [](int) { isTerminated = session::interruptFlag() = true; });
}

void converse(Debugger& debugger, TerminalHost& host) {
    Prompt prompt(debugger, host);
    LineReader reader({[&] {
                           host.pass(debugger);
                           return !isTerminated;
                       },
                       std::bind_front(&Prompt::completions, &prompt)});
    if (reader.isTerminal()) host.say("Type \"help\" for the commands.\n");
    prompt.showStop();
    while (!prompt.hasQuit() && !isTerminated) {
        try {
            const std::optional<std::string> line = reader.read();
            if (!line) return;
            session::interruptFlag() = isTerminated.load();
            if (reader.isTerminal() && syntax::trimBlanks(*line).empty())
                prompt.repeat();
            else
                prompt.obey(*line);
        } catch (const UserError& error) {
            session::complain(error.what());
        }
        session::interruptFlag() = false;
    }
}

session::Outcome outcomeOf(const Debugger& debugger) {
    if (debugger.machine().report) return session::Outcome::report;
    return debugger.lastStop().reason == Reason::wantsKey ? session::Outcome::waiting : session::Outcome::limit;
}

}  // namespace

int debugProgram(session::RunOptions options) {
    if (options.file == "-")
        throw UserError("the debugger reads its commands from standard input, so the program must be in a file");
    const source::Loaded loaded = source::loadFile(options.file, options.load);
    session::writeError(format(loaded.diagnostics));
    if (!loaded.ok()) return session::kExitUsage;

    std::optional<Debugger> debugger;
    TerminalHost host(options);
    runtime::Machine machine = session::powerOn(options);
    runtime::start(machine, loaded.program);
    catchSignals();
    system::TapeFolder tapes(options.tapeFolder, options.file);
    session::OutputFiles outputFiles(options);
    const auto takeOutputs = [&](const runtime::Outputs& outputs) {
        outputFiles.add(outputs);
        host.transcribe(debugger->machine(), outputs.transcript);
        for (const runtime::Warning& warning : outputs.warnings)
            host.say(format(session::diagnoseWarning(loaded, debugger->machine(), warning)));
    };
    debugger.emplace(std::move(machine), tapes,
                     Options{.limit = session::timeLimit(options),
                             .onOutputs = takeOutputs,
                             .onLog = [&](const std::string& message) { host.say(message + '\n'); }});
    converse(*debugger, host);

    const bool written = outputFiles.write(debugger->machine());
    if (options.stats) session::writeError(session::statsLine(debugger->machine(), outcomeOf(*debugger)));
    if (isTerminated) return session::kExitInterrupted;
    return written ? 0 : session::kExitFailure;
}

}  // namespace inkey::debug
