#include "interpreter/profile/profile_program.hpp"

#include "interpreter/profile/callgrind.hpp"
#include "interpreter/profile/profiler.hpp"
#include "interpreter/profile/tables.hpp"
#include "interpreter/session/consoles.hpp"
#include "interpreter/session/interrupt.hpp"
#include "interpreter/session/live.hpp"
#include "interpreter/session/messages.hpp"
#include "interpreter/session/recordings.hpp"
#include "interpreter/session/setup.hpp"
#include "interpreter/session/streams.hpp"
#include "interpreter/source/files.hpp"

namespace inkey::profile {
namespace {

using session::Outcome;
using session::Showing;

/// The person plays until the program ends or they leave.
Outcome play(runtime::Machine& machine, screen::Console& console, const session::RunOptions& run,
             const session::Unattended& how) {
    session::Live live(machine, console,
                       {.tapes = how.tapes,
                        .name = run.file.filename(),
                        .speed = run.speed,
                        .limit = how.limit,
                        .onOutputs = how.onOutputs,
                        .observer = how.observer});
    const session::LiveStop stop = live.run();
    if (stop == session::LiveStop::report) return Outcome::report;
    return stop == session::LiveStop::limit ? Outcome::limit : Outcome::waiting;
}

std::string whyItEnded(const runtime::Machine& machine, Outcome outcome, bool wasPlayed) {
    if (outcome == Outcome::report) return "The run ended with " + machine.report->text() + ".\n";
    if (outcome == Outcome::waiting && !wasPlayed)
        return "The run ended waiting for a key: give it more with --keys, or play it with --window.\n";
    return "The run was cut short.\n";
}

/// Gives false if the file could not be written.
bool writeCallgrind(const ProfileOptions& options, const std::string& text) {
    try {
        source::writeAtomically(options.callgrind, text);
        return true;
    } catch (const source::FileError& error) {
        session::complain(error.what());
        return false;
    }
}

}  // namespace

int profileProgram(ProfileOptions options) {
    session::RunOptions& run = options.run;
    if (std::error_code missing; std::filesystem::equivalent(options.callgrind, run.file, missing))
        throw source::FileError(options.callgrind, "the profile would replace the program");
    const source::Loaded loaded = source::loadFile(run.file, run.load);
    session::writeError(format(loaded.diagnostics));
    if (!loaded.ok()) return session::kExitUsage;

    if (run.showing != Showing::window && run.showing != Showing::terminal) run.showing = Showing::headless;
    std::unique_ptr<screen::Console> console = session::openConsole(run.showing);
    const bool isPlayed = console != nullptr;
    runtime::Machine machine = session::powerOn(run);
    runtime::start(machine, loaded.program);
    session::catchInterrupts();

    Profiler profiler;
    source::TapeFolder tapes(run.tapeFolder, run.file);
    session::Recordings recordings(run);
    std::vector<source::Diagnostic> messages;
    const auto keep = [&](const runtime::Outputs& outputs) {
        recordings.add(outputs);
        for (const runtime::Warning& warning : outputs.warnings)
            messages.push_back(session::diagnoseWarning(loaded, machine, warning));
    };
    const session::Unattended how{tapes, session::timeLimit(run), keep, &profiler};
    const Outcome outcome = isPlayed ? play(machine, *console, run, how) : session::runUnattended(machine, how);
    console.reset();

    const Profile profile = profiler.finish(machine);
    bool written = recordings.write(machine);
    if (options.callgrind == "-") {
        session::writeOutput(callgrind(profile, loaded.source.file()));
    } else {
        if (!options.callgrind.empty())
            written &= writeCallgrind(options, callgrind(profile, loaded.source.file()));
        session::writeOutput(whyItEnded(machine, outcome, isPlayed) + tables(profile, options.mostRows));
    }
    if (outcome == Outcome::report && machine.report->isError())
        messages.push_back(session::diagnoseReport(loaded, machine));
    session::writeError(format(messages) + (run.stats ? session::statsLine(machine, outcome) : ""));
    return written ? session::exitStatus(machine, outcome) : session::kExitFailure;
}

}  // namespace inkey::profile
