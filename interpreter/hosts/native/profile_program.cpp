#include "interpreter/hosts/native/profile_program.hpp"

#include "interpreter/hosts/native/console_link.hpp"
#include "interpreter/hosts/native/exit_status.hpp"
#include "interpreter/hosts/native/job.hpp"
#include "interpreter/hosts/native/output_files.hpp"
#include "interpreter/hosts/native/setup.hpp"
#include "interpreter/hosts/system/interrupt.hpp"
#include "interpreter/hosts/system/streams.hpp"
#include "interpreter/tools/profile/profiler.hpp"
#include "interpreter/tools/profile/reports.hpp"

namespace inkey::native {
namespace {

/// The person plays until the program ends or they leave.
driver::Status play(Job& job, screen::Console& console) {
    ConsoleLink link(job.driver(), console, job.options());
    driver::Status status = driver::Status::running;
    while (status == driver::Status::running) status = link.step();
    return status == driver::Status::interrupted ? driver::Status::wantsKey : status;
}

std::string whyItEnded(const runtime::Machine& machine, driver::Status outcome, bool wasPlayed) {
    if (outcome == driver::Status::report) return "The run ended with " + machine.report->text() + ".\n";
    if (outcome == driver::Status::wantsKey && !wasPlayed)
        return "The run ended waiting for a key: give it more with --keys, or play it with --window.\n";
    return "The run was cut short.\n";
}

}  // namespace

int profileProgram(ProfileOptions options) {
    RunOptions& run = options.run;
    if (options.callgrind != "-") checkOutputs(run, {{options.callgrind}});
    source::Loaded loaded = loadAndTell(run);
    if (!loaded.ok()) return kExitUsage;

    if (run.showing != Showing::window && run.showing != Showing::terminal) run.showing = Showing::headless;
    std::unique_ptr<screen::Console> console = openConsole(run);
    const bool isPlayed = console != nullptr;
    Job job(run, std::move(loaded), nullptr);
    system::catchInterrupts();
    profile::Profiler profiler(&job.loaded().source);
    job.driver().setObserver(&profiler);
    const driver::Status outcome =
        isPlayed ? play(job, *console) : job.driver().runUnattended(system::isInterrupted);
    console.reset();
    job.end(outcome);

    const profile::Profile profile = profiler.finish(job.machine());
    const auto asCallgrind = [&] { return profile::callgrind(profile, job.loaded().source.file()); };
    const bool printsCallgrind = options.callgrind == "-";
    const bool written = printsCallgrind || writeIfWanted(options.callgrind, "--callgrind", asCallgrind);
    // The files come first, so that a reader who goes away loses none of them.
    const int status = job.finish();
    system::writeOutput(printsCallgrind ? asCallgrind()
                                        : whyItEnded(job.machine(), outcome, isPlayed) +
                                              profile::tables(profile, options.mostRows));
    return written ? status : kExitFailure;
}

}  // namespace inkey::native
