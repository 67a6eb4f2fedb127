#include "interpreter/hosts/native/debugging/debug_program.hpp"

#include "interpreter/driver/messages.hpp"
#include "interpreter/hosts/native/debugging/line_reader.hpp"
#include "interpreter/hosts/native/debugging/terminal_host.hpp"
#include "interpreter/hosts/native/exit_status.hpp"
#include "interpreter/hosts/native/output_files.hpp"
#include "interpreter/hosts/native/setup.hpp"
#include "interpreter/hosts/native/testing/script_file.hpp"
#include "interpreter/hosts/system/interrupt.hpp"
#include "interpreter/hosts/system/streams.hpp"
#include "interpreter/hosts/system/tape_folder.hpp"
#include "interpreter/syntax/wording.hpp"
#include "interpreter/tools/debug/commands/commands.hpp"
#include "screen/display/characters.hpp"

namespace inkey::native {
namespace {

/// Ctrl-C only pauses, but a request to terminate ends the session.
void converse(debug::Session& session, TerminalHost& terminal, const ScriptPast* past) {
    LineReader reader({[&] {
                           terminal.pass(session.debugger());
                           return !system::wasToldToEnd();
                       },
                       std::bind_front(&debug::completions, std::cref(session))});
    if (reader.isTerminal()) terminal.say("Type \"help\" for the commands.\n");
    if (past != nullptr) {
        if (!past->failure.empty()) terminal.say(screen::safeText(past->failure) + '\n');
        session.debugger().foresee(past->future);
        session.debugger().begin(debug::Motion::resume);
        session.debugger().complete(system::isInterrupted);
    }
    session.showStop();
    while (!session.hasQuit() && !system::wasToldToEnd()) {
        try {
            const std::optional<std::string> line = reader.read();
            if (!line) return;
            system::takeCtrlC();
            if (reader.isTerminal() && syntax::trimBlanks(*line).empty())
                session.repeat();
            else
                session.obey(*line);
        } catch (const driver::UserError& error) {
            system::complain(error.what());
        }
        system::takeCtrlC();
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
    const std::shared_ptr<const ScriptPast> past = pastOfScript(options);
    source::Loaded loaded = loadAndTell(options);
    if (!loaded.ok()) return kExitUsage;

    std::optional<debug::Session> session;
    TerminalHost terminal(options);
    runtime::Machine machine = past ? past->switchedOn : powerOn(options);
    system::catchInterrupts();
    system::TapeFolder tapes(tapePlacesOf(options));
    OutputFiles outputFiles(options);
    const auto takeOutputs = [&](const runtime::Outputs& outputs) {
        outputFiles.add(outputs);
        terminal.transcribe(session->machine(), outputs);
    };
    session.emplace(std::move(loaded), std::move(machine), tapes, terminal,
                    debug::Options{.limit = timeLimit(options), .onOutputs = takeOutputs});
    converse(*session, terminal, past.get());

    const bool written = outputFiles.write(session->machine());
    if (options.stats) system::writeError(driver::statsLine(session->machine(), outcomeOf(session->debugger())));
    if (system::wasToldToEnd()) return kExitInterrupted;
    return written ? 0 : kExitFailure;
}

}  // namespace inkey::native
