#include "interpreter/hosts/native/debugging/debug_program.hpp"

#include <csignal>

#include "interpreter/driver/messages.hpp"
#include "interpreter/hosts/native/debugging/line_reader.hpp"
#include "interpreter/hosts/native/debugging/terminal_host.hpp"
#include "interpreter/hosts/native/exit_status.hpp"
#include "interpreter/hosts/native/output_files.hpp"
#include "interpreter/hosts/native/power_on.hpp"
#include "interpreter/hosts/system/interrupt.hpp"
#include "interpreter/hosts/system/streams.hpp"
#include "interpreter/hosts/system/tape_folder.hpp"
#include "interpreter/syntax/wording.hpp"
#include "interpreter/tools/debug/arguments.hpp"

namespace inkey::native {
namespace {

std::atomic<bool> isTerminated{false};

/// Ctrl-C only pauses, but a request to terminate must end the session too.
void catchSignals() {
    system::catchInterrupts();
    for (const int signal : {SIGTERM, SIGHUP})
        std::signal(signal, [](int) { isTerminated = system::interruptFlag() = true; });
}

void converse(debug::Debugger& debugger, TerminalHost& terminal) {
    debug::Prompt prompt(debugger, terminal);
    LineReader reader({[&] {
                           terminal.pass(debugger);
                           return !isTerminated;
                       },
                       std::bind_front(&debug::Prompt::completions, &prompt)});
    if (reader.isTerminal()) terminal.say("Type \"help\" for the commands.\n");
    prompt.showStop();
    while (!prompt.hasQuit() && !isTerminated) {
        try {
            const std::optional<std::string> line = reader.read();
            if (!line) return;
            system::interruptFlag() = isTerminated.load();
            if (reader.isTerminal() && syntax::trimBlanks(*line).empty())
                prompt.repeat();
            else
                prompt.obey(*line);
        } catch (const driver::UserError& error) {
            system::complain(error.what());
        }
        system::interruptFlag() = false;
    }
}

driver::Status outcomeOf(const debug::Debugger& debugger) {
    if (debugger.machine().report) return driver::Status::report;
    return debugger.lastStop().reason == debug::Reason::wantsKey ? driver::Status::wantsKey : driver::Status::limit;
}

}  // namespace

int debugProgram(RunOptions options) {
    if (options.file == "-")
        throw driver::UserError(
            "the debugger reads its commands from standard input, so the program must be in a file");
    source::Loaded loaded = source::loadFile(options.file, options.load);
    system::writeError(format(loaded.diagnostics));
    if (!loaded.ok()) return kExitUsage;

    std::optional<debug::Debugger> debugger;
    TerminalHost terminal(options, loaded);
    runtime::Machine machine = powerOn(options);
    runtime::start(machine, loaded.program);
    catchSignals();
    system::TapeFolder tapes(options.tapeFolder, options.file);
    OutputFiles outputFiles(options);
    const auto takeOutputs = [&](const runtime::Outputs& outputs) {
        outputFiles.add(outputs);
        terminal.transcribe(debugger->machine(), outputs);
        for (const runtime::Warning& warning : outputs.warnings)
            terminal.say(format(driver::diagnoseWarning(loaded, debugger->machine(), warning)));
    };
    debugger.emplace(std::move(machine), tapes,
                     debug::Options{.limit = timeLimit(options),
                                    .onOutputs = takeOutputs,
                                    .onLog = [&](const std::string& message) { terminal.say(message + '\n'); }});
    converse(*debugger, terminal);

    const bool written = outputFiles.write(debugger->machine());
    if (options.stats) system::writeError(driver::statsLine(debugger->machine(), outcomeOf(*debugger)));
    if (isTerminated) return kExitInterrupted;
    return written ? 0 : kExitFailure;
}

}  // namespace inkey::native
