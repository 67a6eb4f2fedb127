#include "interpreter/session/run_program.hpp"

#include <unistd.h>

#include <thread>

#include "interpreter/runtime/code.hpp"
#include "interpreter/session/attended.hpp"
#include "interpreter/session/consoles.hpp"
#include "interpreter/session/describe.hpp"
#include "interpreter/session/interrupt.hpp"
#include "interpreter/session/messages.hpp"
#include "interpreter/session/plain.hpp"
#include "interpreter/session/setup.hpp"
#include "interpreter/session/streams.hpp"
#include "interpreter/session/typed_line.hpp"
#include "interpreter/syntax/listing.hpp"

namespace inkey::session {
namespace {

/// Abandons a plain or headless run, whatever it is doing.
struct FileWasSaved {};

void abandonIfSaved(Job& job) {
    if (job.wasSaved()) throw FileWasSaved();
}

Unattended unattendedFor(Job& job) {
    return {job.tapes(), timeLimit(job.options()), [&job](const runtime::Outputs& outputs) {
                job.take(outputs);
                abandonIfSaved(job);
            }};
}

KeyStream keysFor(Job& job) {
    const bool readsInput = job.options().keys.empty() && job.options().file != "-";
    return {readsInput ? STDIN_FILENO : KeyStream::kNoDescriptor, std::exchange(job.machine().keyboard.script, {}),
            [&job] { abandonIfSaved(job); }};
}

Outcome runPlain(Job& job) {
    KeyStream keys = keysFor(job);
    keys.onArrival = [&job](screen::Key key) { job.tellScripted(key); };
    const Outcome outcome = Plain(job.machine(), keys, writeOutput).run(unattendedFor(job));
    job.machine().keyboard.script = keys.unused();
    return outcome;
}

Outcome runHeadless(Job& job) {
    const Outcome outcome = runUnattended(job.machine(), unattendedFor(job));
    writeOutput(screenAsText(job.machine()));
    return outcome;
}

void runFileUnattended(Job& job) {
    for (;;) {
        try {
            if (job.isRunningFile())
                job.end(job.options().showing == Showing::plain ? runPlain(job) : runHeadless(job));
            for (; job.options().watch && !interruptFlag(); std::this_thread::sleep_for(FileWatch::kInterval))
                abandonIfSaved(job);
            return;
        } catch (const FileWasSaved&) {
            job.reload();
        }
    }
}

/// The prompt in a pipe. A program that is typed in and followed by no command is run at the end.
void obeyPipedLines(Job& job) {
    runtime::Machine& machine = job.machine();
    KeyStream keys = keysFor(job);
    Plain plain(machine, keys, writeOutput);
    bool onlyStored = true;
    for (int count = 1; const std::optional<std::string> line = keys.nextLine(); ++count) {
        if (const TypedLine typed = enterTypedLine(machine, *line); typed.error)
            job.refuse({.file = std::string(source::kStandardInputName),
                        .line = count,
                        .column = static_cast<int>(typed.error->offset) + 1,
                        .message = typed.error->message,
                        .sourceLine = syntax::printable(*line)});
        if (machine.report) continue;
        onlyStored = false;
        const Outcome outcome = plain.run(unattendedFor(job));
        job.end(outcome);
        if (outcome != Outcome::report) return;
    }
    if (!onlyStored || job.hasFailed() || machine.code->program().lines.empty()) return;
    enterTypedLine(machine, "RUN");
    job.end(plain.run(unattendedFor(job)));
}

source::Loaded loadIfNamed(const RunOptions& options) {
    if (options.watch && (options.file.empty() || options.file == "-"))
        throw std::runtime_error("--watch needs the name of a file");
    if (!options.file.empty()) return source::loadFile(options.file, options.load);
    source::Loaded nothing{.source = source::SourceMap(std::string(source::kStandardInputName))};
    nothing.program.program.dialect = options.load.dialect.value_or(syntax::Dialect::sinclair);
    return nothing;
}

}  // namespace

int runProgram(RunOptions options, RunListener* listener) {
    source::Loaded loaded = loadIfNamed(options);
    writeError(format(loaded.diagnostics));
    std::error_code ignored;
    if (!loaded.ok() && !(options.watch && std::filesystem::is_regular_file(options.file, ignored)))
        return kExitUsage;

    const bool linesArePiped = options.showing == Showing::automatic && isatty(STDIN_FILENO) == 0;
    if (options.file.empty() && (linesArePiped || options.showing == Showing::headless))
        options.showing = Showing::plain;
    catchInterrupts();
    std::unique_ptr<screen::Console> console = openConsole(options.showing);
    Job job(options, std::move(loaded), listener);
    try {
        if (console)
            runAttended(job, *console);
        else if (options.file.empty())
            obeyPipedLines(job);
        else
            runFileUnattended(job);
    } catch (...) {
        console.reset();
        job.finish();
        throw;
    }
    console.reset();
    return job.finish();
}

}  // namespace inkey::session
