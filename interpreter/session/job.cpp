#include "interpreter/session/job.hpp"

#include <utility>

#include "interpreter/runtime/boot.hpp"
#include "interpreter/session/messages.hpp"
#include "interpreter/session/setup.hpp"
#include "interpreter/session/slice.hpp"
#include "interpreter/session/streams.hpp"

namespace inkey::session {

Job::Job(const RunOptions& options, source::Loaded loaded, RunListener* listener)
    : options_(options),
      loaded_(std::move(loaded)),
      listener_(listener),
      tapes_(options.tapeFolder, options.file),
      outputFiles_(options) {
    if (options.watch) watch_.emplace(options.file);
    start();
}

void Job::start() {
    machine_ = powerOn(options_);
    stats_ = statsLine(machine_, Outcome::waiting);
    status_ = loaded_.ok() ? 0 : kExitUsage;
    if (options_.file.empty()) return runtime::replaceProgram(machine_, loaded_.program.program, {});
    if (!loaded_.ok()) return;
    runtime::start(machine_, loaded_.program);
    isRunningFile_ = true;
    if (listener_ != nullptr) listener_->started(machine_);
}

void Job::take(const runtime::Outputs& outputs) {
    outputFiles_.add(outputs);
    for (const runtime::Warning& warning : outputs.warnings) say(diagnoseWarning(loaded_, machine_, warning));
}

void Job::tell(const Input& input) {
    if (listener_ != nullptr && isRunningFile_) listener_->input(machine_, input, awaitsKey(machine_));
}

void Job::tellScripted(screen::Key key) {
    if (listener_ != nullptr && isRunningFile_) listener_->scripted(key);
}

void Job::end(Outcome outcome) {
    const bool wasFile = std::exchange(isRunningFile_, false);
    if (wasFile && listener_ != nullptr) std::exchange(listener_, nullptr)->ended(machine_);
    // A mistake at a prompt on the screen has been seen there, and is no verdict on the file.
    if (!wasFile && options_.showing != Showing::plain) return;
    if (outcome == Outcome::report && machine_.report->isError()) say(diagnoseReport(loaded_, machine_));
    stats_ = statsLine(machine_, outcome);
    if (status_ == 0 || outcome == Outcome::interrupted) status_ = exitStatus(machine_, outcome);
}

void Job::say(const source::Diagnostic& diagnostic) {
    if (options_.showing != Showing::terminal)
        writeError(format(diagnostic));
    else if (keptBack_.size() < kMostTextKeptBack)
        keptBack_ += format(diagnostic);
}

void Job::refuse(const source::Diagnostic& diagnostic) {
    say(diagnostic);
    status_ = kExitUsage;
}

void Job::reload() {
    if (isRunningFile_) end(Outcome::interrupted);
    keptBack_.clear();
    loaded_ = source::loadFile(options_.file, options_.load);
    for (const source::Diagnostic& diagnostic : loaded_.diagnostics) say(diagnostic);
    start();
}

int Job::finish() {
    if (isRunningFile_) end(Outcome::interrupted);
    writeError(keptBack_);
    const bool written = outputFiles_.write(machine_);
    if (options_.stats) writeError(stats_);
    return written ? status_ : kExitFailure;
}

}  // namespace inkey::session
