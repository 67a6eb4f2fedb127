#include "interpreter/debug/prompt/stage.hpp"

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
using std::chrono::steady_clock;

constexpr std::chrono::milliseconds kNoWait{0};

/// Of a long trace, only the end is kept for when the program gives the terminal back.
constexpr std::size_t kMostHeld = 1 << 20;

Stop driveUnseen(Debugger& debugger) {
    while (!debugger.advance())
        if (session::interruptFlag()) return debugger.pause();
    return debugger.lastStop();
}

}  // namespace

Stage::Stage(session::RunOptions& options) : options_(options), console_(session::openConsole(options.showing)) {
    if (options.showing == Showing::terminal) console_.reset();
}

void Stage::say(std::string_view lines) {
    endPrintedLine();
    if (!console_ || options_.showing != Showing::terminal) return session::writeOutput(lines);
    held_ += lines;
    if (held_.size() > 2 * kMostHeld) held_.replace(0, held_.find('\n', held_.size() - kMostHeld), "...");
}

void Stage::transcribe(const runtime::Machine& machine, std::string_view printed) {
    if (options_.showing != Showing::plain || machine.printing.placed) return;
    for (const char code : printed) {
        if (code == '\n')
            session::writeOutput(syntax::printable(std::exchange(printedLine_, {})) + '\n');
        else if (printedLine_ += code; printedLine_.size() > kMostHeld)
            endPrintedLine();
    }
}

void Stage::endPrintedLine() {
    if (!printedLine_.empty()) session::writeOutput(syntax::printable(std::exchange(printedLine_, {})) + '\n');
}

bool Stage::isInterrupted() const { return session::interruptFlag(); }

std::size_t Stage::width() const {
    winsize size{};
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : SIZE_MAX / 2;
}

bool Stage::showsColour() const {
    const char* const terminal = std::getenv("TERM");
    return isatty(STDOUT_FILENO) != 0 && terminal && std::string_view(terminal) != "dumb" &&
           !std::getenv("NO_COLOR");
}

session::Live& Stage::liveFor(Debugger& debugger) {
    if (!live_) live_ = debugger.liveOn(*console_, options_.file.filename(), options_.speed);
    return *live_;
}

void Stage::closeConsole() {
    live_.reset();
    console_.reset();
    session::writeOutput(std::exchange(held_, {}));
}

void Stage::pass(Debugger& debugger) {
    if (!console_) return;
    session::Live& live = liveFor(debugger);
    live.setStatus("paused");
    live.show(kNoWait);
    if (live.wasClosed()) closeConsole();
}

Stop Stage::drive(Debugger& debugger, Motion motion) {
    if (options_.showing == Showing::terminal) return driveInTerminal(debugger, motion);
    Stop stop = console_ ? driveLive(debugger, motion) : driveUnseen(debugger);
    if (live_ && live_->wasClosed()) closeConsole();
    if (isInterrupted() && isatty(STDOUT_FILENO) != 0) say("\n");  // The terminal has echoed ^C.
    return stop;
}

Stop Stage::driveLive(Debugger& debugger, Motion motion) {
    session::Live& live = liveFor(debugger);
    live.setStatus({});
    live.takeBreak();
    for (auto shownAt = steady_clock::now(); !debugger.advance(live);) {
        const bool isUnseen = goesBack(motion) || debugger.isInThePast();
        if (isUnseen && steady_clock::now() - shownAt > session::Live::kLongestWait) {
            live.show(kNoWait);
            shownAt = steady_clock::now();
        }
        if (live.takeBreak() || live.wasClosed() || isInterrupted()) return debugger.pause();
    }
    return debugger.lastStop();
}

// The program takes the terminal only if the motion lasts, so that stepping does not flicker.
Stop Stage::driveInTerminal(Debugger& debugger, Motion motion) {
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
