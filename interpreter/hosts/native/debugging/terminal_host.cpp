#include "interpreter/hosts/native/debugging/terminal_host.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdlib>
#include <utility>

#include "interpreter/driver/describe.hpp"
#include "interpreter/hosts/native/consoles.hpp"
#include "interpreter/hosts/native/output_files.hpp"
#include "interpreter/hosts/system/files.hpp"
#include "interpreter/hosts/system/interrupt.hpp"
#include "interpreter/hosts/system/streams.hpp"
#include "interpreter/runtime/view.hpp"
#include "screen/terminal/ansi.hpp"
#include "screen/terminal/terminal.hpp"

namespace inkey::native {
namespace {

/// Of a long trace, only the end is kept for when the program gives the terminal back.
constexpr std::size_t kMostHeld = 1 << 20;

debug::Stop driveUnseen(debug::Debugger& debugger) {
    while (!debugger.advance())
        if (system::interruptFlag()) return debugger.pause();
    return debugger.lastStop();
}

}  // namespace

TerminalHost::TerminalHost(RunOptions& options, source::Loaded& loaded)
    : options_(options), loaded_(loaded), console_(openConsole(options)) {
    if (options.showing == Showing::terminal) console_.reset();
}

void TerminalHost::say(std::string_view lines) {
    endPrintedLine();
    if (!console_ || options_.showing != Showing::terminal) return system::writeOutput(lines);
    held_ += lines;
    if (held_.size() > 2 * kMostHeld) held_.replace(0, held_.find('\n', held_.size() - kMostHeld), "...");
}

void TerminalHost::transcribe(const runtime::Machine& machine, const runtime::Outputs& outputs) {
    if (options_.showing != Showing::plain || machine.printing.placed) return;
    for (const char code : driver::transcriptAsText(machine, outputs)) {
        if (code == '\n')
            system::writeOutput(std::exchange(printedLine_, {}) + '\n');
        else if (printedLine_ += code; printedLine_.size() > kMostHeld)
            endPrintedLine();
    }
}

void TerminalHost::endPrintedLine() {
    if (!printedLine_.empty()) system::writeOutput(std::exchange(printedLine_, {}) + '\n');
}

std::size_t TerminalHost::width() const {
    winsize size{};
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : SIZE_MAX / 2;
}

std::string TerminalHost::screenOf(const runtime::Machine& machine) const {
    const char* const terminal = std::getenv("TERM");
    const bool showsColour =
        isatty(STDOUT_FILENO) != 0 && terminal && std::string_view(terminal) != "dumb" && !std::getenv("NO_COLOR");
    return showsColour
               ? screen::ansiLines(runtime::pictureOf(machine), screen::CellReader(runtime::charactersOf(machine)))
               : driver::screenAsText(machine);
}

std::vector<std::string> TerminalHost::reload(debug::Debugger& debugger) {
    source::Loaded loaded = source::loadFile(options_.file, options_.load);
    system::writeError(format(loaded.diagnostics));
    if (!loaded.ok()) throw debug::UserError("the program stays as it was");
    std::vector<std::string> losses = debugger.reload(loaded.program.program);
    loaded_ = std::move(loaded);
    return losses;
}

void TerminalHost::saveScreen(const std::string& file, const runtime::Machine& machine) {
    try {
        writeScreenshot(file, machine);
    } catch (const system::FileError& error) {
        throw debug::UserError(error.what());
    }
}

Viewer& TerminalHost::viewerFor(debug::Debugger& debugger) {
    if (!viewer_) viewer_.emplace(*console_, debugger, options_);
    return *viewer_;
}

void TerminalHost::closeConsole() {
    viewer_.reset();
    console_.reset();
    system::writeOutput(std::exchange(held_, {}));
}

void TerminalHost::pass(debug::Debugger& debugger) {
    if (!console_) return;
    viewerFor(debugger).rest(/*hurried=*/true);
    if (viewer_->wasClosed()) closeConsole();
}

debug::Stop TerminalHost::drive(debug::Debugger& debugger, debug::Motion motion) {
    if (options_.showing == Showing::terminal) return driveInTerminal(debugger, motion);
    debug::Stop stop = console_ ? driveLive(debugger, motion) : driveUnseen(debugger);
    if (viewer_ && viewer_->wasClosed()) closeConsole();
    if (system::isInterrupted() && isatty(STDOUT_FILENO) != 0) say("\n");  // The terminal has echoed ^C.
    return stop;
}

debug::Stop TerminalHost::driveLive(debug::Debugger& debugger, debug::Motion motion) {
    Viewer& viewer = viewerFor(debugger);
    while (!viewer.advance(motion))
        if (viewer.wasClosed() || system::isInterrupted()) return debugger.pause();
    return debugger.lastStop();
}

// The program takes the terminal only if the motion lasts, so that stepping does not flicker.
debug::Stop TerminalHost::driveInTerminal(debug::Debugger& debugger, debug::Motion motion) {
    if (debug::goesBack(motion)) return driveUnseen(debugger);
    const runtime::Machine& machine = debugger.machine();
    const std::size_t depth = motion == debug::Motion::next ? machine.goSubs.size() : SIZE_MAX;
    const bool isStepping =
        motion != debug::Motion::resume && motion != debug::Motion::until && motion != debug::Motion::finish;
    const runtime::Ticks patience = machine.clock.now + runtime::kTicksPerFrame;
    while (isStepping && (machine.machineCode.isRunning() ? machine.clock.now < patience : !machine.suspension) &&
           machine.goSubs.size() <= depth) {
        if (debugger.advance(machine.clock.now + 1)) return debugger.lastStop();
        if (system::isInterrupted()) return debugger.pause();
    }
    console_ = screen::openTerminal();
    debug::Stop stop = console_ ? driveLive(debugger, motion) : driveUnseen(debugger);
    closeConsole();
    return stop;
}

}  // namespace inkey::native
