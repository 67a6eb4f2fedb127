#include "interpreter/debug/prompt/terminal_host.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdlib>
#include <utility>

#include "interpreter/session/consoles.hpp"
#include "interpreter/session/interrupt.hpp"
#include "interpreter/session/streams.hpp"
#include "interpreter/syntax/listing.hpp"
#include "screen/terminal/terminal.hpp"

namespace inkey::debug {
namespace {

using session::Showing;

/// Of a long trace, only the end is kept for when the program gives the terminal back.
constexpr std::size_t kMostHeld = 1 << 20;

Stop driveUnseen(Debugger& debugger) {
    while (!debugger.advance())
        if (session::interruptFlag()) return debugger.pause();
    return debugger.lastStop();
}

}  // namespace

TerminalHost::TerminalHost(session::RunOptions& options)
    : options_(options), console_(session::openConsole(options.showing)) {
    if (options.showing == Showing::terminal) console_.reset();
}

void TerminalHost::say(std::string_view lines) {
    endPrintedLine();
    if (!console_ || options_.showing != Showing::terminal) return session::writeOutput(lines);
    held_ += lines;
    if (held_.size() > 2 * kMostHeld) held_.replace(0, held_.find('\n', held_.size() - kMostHeld), "...");
}

void TerminalHost::transcribe(const runtime::Machine& machine, std::string_view printed) {
    if (options_.showing != Showing::plain || machine.printing.placed) return;
    for (const char code : printed) {
        if (code == '\n')
            session::writeOutput(syntax::printable(std::exchange(printedLine_, {})) + '\n');
        else if (printedLine_ += code; printedLine_.size() > kMostHeld)
            endPrintedLine();
    }
}

void TerminalHost::endPrintedLine() {
    if (!printedLine_.empty()) session::writeOutput(syntax::printable(std::exchange(printedLine_, {})) + '\n');
}

bool TerminalHost::isInterrupted() const { return session::interruptFlag(); }

std::size_t TerminalHost::width() const {
    winsize size{};
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : SIZE_MAX / 2;
}

bool TerminalHost::showsColour() const {
    const char* const terminal = std::getenv("TERM");
    return isatty(STDOUT_FILENO) != 0 && terminal && std::string_view(terminal) != "dumb" &&
           !std::getenv("NO_COLOR");
}

Viewer& TerminalHost::viewerFor(Debugger& debugger) {
    if (!viewer_) viewer_.emplace(*console_, debugger, options_);
    return *viewer_;
}

void TerminalHost::closeConsole() {
    viewer_.reset();
    console_.reset();
    session::writeOutput(std::exchange(held_, {}));
}

void TerminalHost::pass(Debugger& debugger) {
    if (!console_) return;
    viewerFor(debugger).rest(/*hurried=*/true);
    if (viewer_->wasClosed()) closeConsole();
}

Stop TerminalHost::drive(Debugger& debugger, Motion motion) {
    if (options_.showing == Showing::terminal) return driveInTerminal(debugger, motion);
    Stop stop = console_ ? driveLive(debugger, motion) : driveUnseen(debugger);
    if (viewer_ && viewer_->wasClosed()) closeConsole();
    if (isInterrupted() && isatty(STDOUT_FILENO) != 0) say("\n");  // The terminal has echoed ^C.
    return stop;
}

Stop TerminalHost::driveLive(Debugger& debugger, Motion motion) {
    Viewer& viewer = viewerFor(debugger);
    while (!viewer.advance(motion))
        if (viewer.wasClosed() || isInterrupted()) return debugger.pause();
    return debugger.lastStop();
}

// The program takes the terminal only if the motion lasts, so that stepping does not flicker.
Stop TerminalHost::driveInTerminal(Debugger& debugger, Motion motion) {
    if (goesBack(motion)) return driveUnseen(debugger);
    // One slice runs a statement, and a second looks at the next.
    for (int slices = motion == Motion::step || motion == Motion::next ? 2 : 0; slices > 0; --slices)
        if (!debugger.machine().suspension && debugger.advance(debugger.machine().clock.now + 1))
            return debugger.lastStop();
    console_ = screen::openTerminal();
    Stop stop = console_ ? driveLive(debugger, motion) : driveUnseen(debugger);
    closeConsole();
    return stop;
}

}  // namespace inkey::debug
