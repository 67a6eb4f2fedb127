#include "interpreter/session/run_program.hpp"

#include "interpreter/runtime/view.hpp"
#include "interpreter/session/consoles.hpp"
#include "interpreter/session/interrupt.hpp"
#include "interpreter/session/live.hpp"
#include "interpreter/session/messages.hpp"
#include "interpreter/session/recordings.hpp"
#include "interpreter/session/setup.hpp"
#include "interpreter/session/streams.hpp"

namespace inkey::session {
namespace {

std::string screenAsText(const runtime::Machine& machine) {
    std::string text;
    for (std::string& row : runtime::screenText(machine)) text += row.erase(row.find_last_not_of(' ') + 1) + '\n';
    return text;
}

}  // namespace

int runProgram(RunOptions options, RunListener* listener) {
    const source::Loaded loaded = source::loadFile(options.file, options.load);
    writeError(format(loaded.diagnostics));
    if (!loaded.ok()) return kExitUsage;

    std::unique_ptr<screen::Console> console = openConsole(options.showing);
    runtime::Machine machine = powerOn(options);
    runtime::start(machine, loaded.program);
    catchInterrupts();
    source::TapeFolder tapes(options.tapeFolder, options.file);
    Recordings recordings(options);
    const auto takeOutputs = [&](const runtime::Outputs& outputs) {
        recordings.add(outputs);
        for (const runtime::Warning& warning : outputs.warnings)
            writeError(format(diagnose(loaded, machine, warning.step, warning.message, source::Severity::warning)));
    };
    const auto tell = [&](const runtime::Machine& now, const Input& input) {
        if (listener) listener->input(now, input, awaitsKey(now));
    };
    if (listener) listener->started(machine);
    Outcome outcome = Outcome::waiting;
    if (!console)
        outcome = runUnattended(machine, {tapes, timeLimit(options), takeOutputs});
    else if (Live(machine, *console,
                  {tapes, options.file.filename(), options.speed, timeLimit(options), takeOutputs, tell})
                 .run() == LiveStop::report)
        outcome = Outcome::report;
    console.reset();
    if (listener) listener->ended(machine);

    const bool written = recordings.write(machine);
    writeOutput(screenAsText(machine));
    if (outcome == Outcome::report && machine.report->isError())
        writeError(format(diagnoseReport(loaded, machine)));
    if (options.stats) writeError(statsLine(machine, outcome));
    return written ? exitStatus(machine, outcome) : kExitFailure;
}

}  // namespace inkey::session
