#include "interpreter/profile/profile_program.hpp"

#include "interpreter/profile/callgrind.hpp"
#include "interpreter/profile/profiler.hpp"
#include "interpreter/profile/tables.hpp"
#include "interpreter/session/attended.hpp"
#include "interpreter/session/consoles.hpp"
#include "interpreter/session/interrupt.hpp"
#include "interpreter/session/messages.hpp"
#include "interpreter/session/output_files.hpp"
#include "interpreter/session/setup.hpp"
#include "interpreter/session/streams.hpp"
#include "interpreter/system/files.hpp"

namespace inkey::profile {
namespace {

using session::Outcome;
using session::Showing;

/// The person plays until the program ends or they leave.
Outcome play(session::Job& job, screen::Console& console, Profiler& profiler) {
    session::Live live(job.machine(), console, session::liveOptionsFor(job));
    live.setObserver(&profiler);
    const session::LiveStop stop = live.run();
    if (stop == session::LiveStop::report) return Outcome::report;
    return stop == session::LiveStop::limit ? Outcome::limit : Outcome::waiting;
}

Outcome runUnseen(session::Job& job, Profiler& profiler) {
    const auto take = [&job](const runtime::Outputs& outputs) { job.take(outputs); };
    return session::runUnattended(job.machine(), {job.tapes(), session::timeLimit(job.options()), take, &profiler});
}

std::string whyItEnded(const runtime::Machine& machine, Outcome outcome, bool wasPlayed) {
    if (outcome == Outcome::report) return "The run ended with " + machine.report->text() + ".\n";
    if (outcome == Outcome::waiting && !wasPlayed)
        return "The run ended waiting for a key: give it more with --keys, or play it with --window.\n";
    return "The run was cut short.\n";
}

}  // namespace

int profileProgram(ProfileOptions options) {
    session::RunOptions& run = options.run;
    if (std::error_code missing; std::filesystem::equivalent(options.callgrind, run.file, missing))
        throw system::FileError(options.callgrind, "the profile would replace the program");
    source::Loaded loaded = source::loadFile(run.file, run.load);
    session::writeError(format(loaded.diagnostics));
    if (!loaded.ok()) return session::kExitUsage;

    if (run.showing != Showing::window && run.showing != Showing::terminal) run.showing = Showing::headless;
    std::unique_ptr<screen::Console> console = session::openConsole(run.showing);
    const bool isPlayed = console != nullptr;
    session::Job job(run, std::move(loaded), nullptr);
    session::catchInterrupts();
    Profiler profiler;
    const Outcome outcome = isPlayed ? play(job, *console, profiler) : runUnseen(job, profiler);
    console.reset();
    job.end(outcome);

    const Profile profile = profiler.finish(job.machine());
    const auto asCallgrind = [&] { return callgrind(profile, job.loaded().source.file()); };
    const bool printsCallgrind = options.callgrind == "-";
    const bool written = printsCallgrind || session::writeIfWanted(options.callgrind, asCallgrind);
    // The files come first, so that a reader who goes away loses none of them.
    const int status = job.finish();
    session::writeOutput(printsCallgrind
                             ? asCallgrind()
                             : whyItEnded(job.machine(), outcome, isPlayed) + tables(profile, options.mostRows));
    return written ? status : session::kExitFailure;
}

}  // namespace inkey::profile
