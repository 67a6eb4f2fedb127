#include "interpreter/hosts/native/run_program.hpp"

#include <fmt/format.h>

#include <exception>
#include <thread>

#include "interpreter/driver/describe.hpp"
#include "interpreter/driver/plain_run.hpp"
#include "interpreter/hosts/native/console_session.hpp"
#include "interpreter/hosts/native/exit_status.hpp"
#include "interpreter/hosts/native/key_stream.hpp"
#include "interpreter/hosts/native/setup.hpp"
#include "interpreter/hosts/system/interrupt.hpp"
#include "interpreter/hosts/system/streams.hpp"
#include "interpreter/live/line_entry.hpp"
#include "interpreter/runtime/basic/code.hpp"
#include "interpreter/syntax/listing.hpp"
#include "interpreter/syntax/wording.hpp"

namespace inkey::native {
namespace {

/// Abandons a plain or headless run, whatever it is doing.
struct FileWasSaved {};

void abandonIfSaved(Job& job) {
    if (job.wasSaved()) throw FileWasSaved();
}

bool isInterrupted(Job& job) {
    abandonIfSaved(job);
    return system::isInterrupted();
}

driver::Status runToEnd(Job& job, driver::PlainRun& plain, KeyStream& keys) {
    driver::Status status = driver::Status::running;
    while (status == driver::Status::running) {
        if (plain.isBlocked()) keys.waitUntilReady();
        status = plain.advance();
        if (isInterrupted(job)) status = driver::Status::interrupted;
    }
    plain.finish();
    return status;
}

KeyStream keysFor(Job& job) {
    const bool readsInput = job.options().keys.empty() && job.options().file != "-";
    return {readsInput, takeScriptedKeys(job.machine()), [&job] { abandonIfSaved(job); }};
}

driver::Status runPlain(Job& job) {
    KeyStream keys = keysFor(job);
    keys.onArrival = [&job](screen::Key key) { job.tellScripted(key); };
    driver::PlainRun plain(job.driver(), keys, system::writeOutput);
    const driver::Status outcome = runToEnd(job, plain, keys);
    addScriptedKeys(job.machine(), keys.unused());
    return outcome;
}

driver::Status runHeadless(Job& job) {
    const driver::Status outcome = job.driver().runUnattended([&job] { return isInterrupted(job); });
    system::writeOutput(driver::screenAsText(job.machine()));
    return outcome;
}

void runFileUnattended(Job& job) {
    for (;;) {
        try {
            if (job.isRunningFile())
                job.end(job.options().showing == Showing::plain ? runPlain(job) : runHeadless(job));
            for (; job.options().watch && !system::interruptFlag();
                 std::this_thread::sleep_for(system::FileWatch::kInterval))
                abandonIfSaved(job);
            return;
        } catch (const FileWasSaved&) {
            job.reload();
        }
    }
}

source::Diagnostic faultOfLine(const live::Reply& reply, std::string_view line, int count) {
    syntax::SyntaxError error =
        reply.error.value_or(syntax::SyntaxError{0, "this command needs the window or the terminal"});
    if (reply.fittingDialect)
        error.message += fmt::format(" (it is good {}: try --dialect {})", live::titleOf(*reply.fittingDialect),
                                     driver::nameOf(*reply.fittingDialect, driver::kDialectNames));
    return {.file = std::string(source::kStandardInputName),
            .line = count,
            .column = static_cast<int>(error.offset) + 1,
            .message = error.message,
            .sourceLine = syntax::printable(line)};
}

/// The prompt in a pipe. A program that is typed in and followed by no command is run at the end.
void obeyPipedLines(Job& job, PromptFiles& files) {
    runtime::Machine& machine = job.machine();
    KeyStream keys = keysFor(job);
    driver::PlainRun plain(job.driver(), keys, system::writeOutput);
    live::Workspace workspace(machine, files.promptOptions());
    bool onlyStored = true;
    for (int count = 1; const std::optional<std::string> line = keys.nextLine(); ++count) {
        const live::Reply reply = live::enterLine(workspace, *line);
        if (reply.quits) return workspace.commit();
        if (reply.error || reply.lineToEdit) job.refuse(faultOfLine(reply, *line, count));
        system::writeOutput(reply.page);
        onlyStored &= reply.storedNumber || syntax::trimBlanks(*line).empty();
        if (!keys.isReady()) workspace.commit();
        if (machine.report) continue;
        const driver::Status outcome = runToEnd(job, plain, keys);
        job.end(outcome);
        workspace.noteCommand();
        if (outcome != driver::Status::report) return;
    }
    workspace.commit();
    if (!onlyStored || job.hasFailed() || machine.code->program().lines.empty()) return;
    live::enterLine(workspace, "RUN");
    job.end(runToEnd(job, plain, keys));
}

source::Loaded loadIfNamed(const RunOptions& options) {
    if (options.watch && (options.file.empty() || options.file == "-"))
        throw std::runtime_error("--watch needs the name of a file");
    if (!options.file.empty()) return loadAndTell(options);
    source::Loaded nothing{.source = source::SourceMap(std::string(source::kStandardInputName))};
    nothing.program.program.dialect = options.load.dialect.value_or(syntax::Dialect::sinclair);
    return nothing;
}

}  // namespace

int runProgram(RunOptions options, golden::Recording* recording) {
    source::Loaded loaded = loadIfNamed(options);
    std::error_code ignored;
    if (!loaded.ok() && !(options.watch && std::filesystem::is_regular_file(options.file, ignored)))
        return kExitUsage;

    const bool linesArePiped = options.showing == Showing::automatic && !system::inputIsTerminal();
    if (options.file.empty() && (linesArePiped || options.showing == Showing::headless))
        options.showing = Showing::plain;
    system::catchInterrupts();
    std::unique_ptr<screen::Console> console = openConsole(options);
    Job job(options, std::move(loaded), recording);
    console = job.outputFiles().filmed(std::move(console));
    PromptFiles files(job, console || system::inputIsTerminal());
    std::exception_ptr failure;
    try {
        if (console)
            runAttended(job, files, *console);
        else if (options.file.empty())
            obeyPipedLines(job, files);
        else
            runFileUnattended(job);
    } catch (...) {
        failure = std::current_exception();
    }
    console.reset();
    const int status = job.finish();
    for (const std::filesystem::path& path : files.recoveries())
        system::complain("lines that were not saved are in " + path.string());
    if (failure) std::rethrow_exception(failure);
    return status;
}

}  // namespace inkey::native
