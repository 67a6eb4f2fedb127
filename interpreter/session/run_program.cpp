#include "interpreter/session/run_program.hpp"

#include "interpreter/runtime/view.hpp"
#include "interpreter/session/interrupt.hpp"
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

int runProgram(RunOptions options) {
    options.showing = Showing::headless;
    const source::Loaded loaded = source::loadFile(options.file, options.load);
    writeError(format(loaded.diagnostics));
    if (!loaded.ok()) return kExitUsage;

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
    const Outcome outcome = runUnattended(machine, {tapes, timeLimit(options), takeOutputs});

    const bool written = recordings.write(machine);
    writeOutput(screenAsText(machine));
    if (outcome == Outcome::report && machine.report->isError())
        writeError(format(diagnoseReport(loaded, machine)));
    if (options.stats) writeError(statsLine(machine, outcome));
    return written ? exitStatus(machine, outcome) : kExitFailure;
}

}  // namespace inkey::session
