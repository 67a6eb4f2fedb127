#include "interpreter/hosts/native/debugging/terminal_host.hpp"

#include <cstdlib>
#include <utility>

#include "interpreter/driver/describe.hpp"
#include "interpreter/hosts/native/output_files.hpp"
#include "interpreter/hosts/native/setup.hpp"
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

}  // namespace

TerminalHost::TerminalHost(RunOptions& options) : options_(options), console_(openConsole(options)) {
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

std::size_t TerminalHost::width() const { return system::outputWidth().value_or(Host::width()); }

std::string TerminalHost::screenOf(const runtime::Machine& machine) const {
    const char* const terminal = std::getenv("TERM");
    const char* const noColour = std::getenv("NO_COLOR");
    const bool showsColour = system::outputIsTerminal() && !(terminal && std::string_view(terminal) == "dumb") &&
                             !(noColour && *noColour);
    return showsColour
               ? screen::ansiLines(runtime::pictureOf(machine), screen::CellReader(runtime::charactersOf(machine)))
               : driver::screenAsText(machine);
}

source::Loaded TerminalHost::load() {
    source::Loaded loaded = loadAndTell(options_);
    if (!loaded.ok()) throw debug::UserError("the program stays as it was");
    return loaded;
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

void TerminalHost::drive(debug::Debugger& debugger) {
    if (options_.showing == Showing::terminal) return driveInTerminal(debugger);
    driveToStop(debugger);
    if (viewer_ && viewer_->wasClosed()) closeConsole();
    if (system::isInterrupted() && system::outputIsTerminal()) say("\n");  // The terminal has echoed ^C.
}

void TerminalHost::driveToStop(debug::Debugger& debugger) {
    while (debugger.isMoving() && !(console_ ? viewerFor(debugger).advance() : debugger.advance()))
        if (system::isInterrupted() || (viewer_ && viewer_->wasClosed())) debugger.pause();
}

// The program takes the terminal only if the motion lasts, so that stepping does not flicker.
void TerminalHost::driveInTerminal(debug::Debugger& debugger) {
    const debug::Motion motion = debugger.motion();
    if (debug::goesBack(motion)) return driveToStop(debugger);
    const runtime::Machine& machine = debugger.machine();
    const std::size_t depth = motion == debug::Motion::next ? machine.goSubs.size() : SIZE_MAX;
    const bool isStepping =
        motion != debug::Motion::resume && motion != debug::Motion::until && motion != debug::Motion::finish;
    const runtime::Ticks patience = machine.clock.now + runtime::kTicksPerFrame;
    while (isStepping && (machine.machineCode.isRunning() ? machine.clock.now < patience : !machine.suspension) &&
           machine.goSubs.size() <= depth) {
        if (!debugger.advance(machine.clock.now + 1) && system::isInterrupted()) debugger.pause();
        if (!debugger.isMoving()) return;
    }
    console_ = screen::openTerminal();
    driveToStop(debugger);
    closeConsole();
}

}  // namespace inkey::native
