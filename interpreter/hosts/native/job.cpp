#include "interpreter/hosts/native/job.hpp"

#include <utility>

#include "interpreter/driver/messages.hpp"
#include "interpreter/hosts/native/exit_status.hpp"
#include "interpreter/hosts/native/setup.hpp"
#include "interpreter/hosts/system/streams.hpp"
#include "interpreter/runtime/memory/program_area.hpp"

namespace inkey::native {
namespace {

bool filmsFrames(const RunOptions& options) {
    return !options.clip.empty() && (options.showing == Showing::plain || options.showing == Showing::headless);
}

}  // namespace

Job::Job(const RunOptions& options, source::Loaded loaded, golden::Recording* recording)
    : options_(options),
      loaded_(std::move(loaded)),
      recording_(recording),
      tapes_(tapePlacesOf(options)),
      outputFiles_(options),
      driver_(machine_, {.serveTape = driver::tapesFrom(tapes_),
                         .limit = timeLimit(options),
                         .onOutputs = std::bind_front(&Job::take, this),
                         .onInput = std::bind_front(&Job::tell, this),
                         .onFrame = filmsFrames(options) ? std::bind_front(&OutputFiles::film, &outputFiles_)
                                                         : driver::OnFrame()}) {
    tapes_.onNotice = std::bind_front(&Job::notify, this);
    watchFiles();
    start();
}

void Job::watchFiles() {
    if (!options_.watch) return;
    watch_.watch(options_.file);
    for (const std::string& path : loaded_.otherFiles) watch_.watch(options_.file.parent_path() / path);
}

void Job::start() {
    machine_ = powerOn(options_);
    driver_.restartIdleWatch();
    outputFiles_.startFilm(machine_);
    stats_ = driver::statsLine(machine_, driver::Status::wantsKey);
    status_ = loaded_.ok() ? 0 : kExitUsage;
    if (options_.file.empty()) return runtime::replaceProgram(machine_, loaded_.program.program, {});
    if (!loaded_.ok()) return;
    runtime::start(machine_, loaded_.program);
    isRunningFile_ = true;
    if (recording_ != nullptr) recording_->started(machine_);
}

void Job::notify(std::string_view notice) {
    notice_ = notice;
    if (!notice.empty()) say({.file = "inkey", .message = notice_});
}

void Job::take(const runtime::Outputs& outputs) {
    outputFiles_.add(outputs);
    for (const runtime::Warning& warning : outputs.warnings)
        say(driver::diagnoseWarning(loaded_, machine_, warning));
}

void Job::tell(const driver::Input& input) {
    if (recording_ != nullptr && isRunningFile_) recording_->input(machine_, input, runtime::awaitsKey(machine_));
}

void Job::tellScripted(screen::Key key) {
    if (recording_ != nullptr && isRunningFile_) recording_->scripted(key);
}

void Job::end(driver::Status outcome) {
    tapes_.follow(runtime::currentProgram(machine_));
    const bool wasFile = std::exchange(isRunningFile_, false);
    if (wasFile && recording_ != nullptr) std::exchange(recording_, nullptr)->ended(machine_);
    // A mistake at a prompt on the screen has been seen there, and is no verdict on the file.
    if (!wasFile && options_.showing != Showing::plain) return;
    const bool failed = outcome == driver::Status::report && machine_.report->isError();
    if (failed) say(driver::diagnoseReport(loaded_, machine_));
    stats_ = driver::statsLine(machine_, outcome);
    if (status_ == 0 && failed) status_ = kExitFailure;
    if (outcome == driver::Status::interrupted) status_ = kExitInterrupted;
}

void Job::say(const source::Diagnostic& diagnostic) {
    if (options_.showing != Showing::terminal)
        system::writeError(format(diagnostic));
    else if (keptBack_.size() < kMostTextKeptBack)
        keptBack_ += format(diagnostic);
}

void Job::refuse(const source::Diagnostic& diagnostic) {
    say(diagnostic);
    status_ = kExitUsage;
}

void Job::reload() {
    if (isRunningFile_) end(driver::Status::interrupted);
    keptBack_.clear();
    tapes_.forget();
    loaded_ = loadToRun(options_);
    watchFiles();
    for (const source::Diagnostic& diagnostic : loaded_.diagnostics) say(diagnostic);
    start();
}

int Job::finish() {
    if (isRunningFile_) end(driver::Status::interrupted);
    system::writeError(keptBack_);
    const bool written = outputFiles_.write(machine_);
    if (options_.stats) system::writeError(stats_);
    return written ? status_ : kExitFailure;
}

}  // namespace inkey::native
