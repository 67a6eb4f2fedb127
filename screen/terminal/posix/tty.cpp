#include "screen/terminal/tty.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <utility>

namespace inkey::screen {
namespace {

constexpr int kMaxTerminalSide = 1000;
constexpr std::array kWatchedSignals{SIGINT,  SIGTERM, SIGHUP,  SIGQUIT, SIGPIPE, SIGALRM, SIGUSR1,
                                     SIGUSR2, SIGXCPU, SIGXFSZ, SIGSEGV, SIGBUS,  SIGFPE,  SIGILL,
                                     SIGTRAP, SIGABRT, SIGTSTP, SIGCONT, SIGWINCH};

/// Global because signal handlers need it.
struct TtyState {
    int device = -1;
    std::array<int, 2> wakePipe{-1, -1};  ///< A byte for each signal, so that none is missed just before a wait.
    termios original{};
    std::atomic<bool> claimed = false;
    std::atomic<bool> disturbed = false;  ///< Resized, or used by another process while this one was stopped.
    std::array<struct sigaction, NSIG> previous{};
    std::array<char, 1 << 16> signalStack{};  ///< A stack overflow leaves no other to run on.
};
TtyState ttyState;

void writeAll(int file, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(file, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return;
        if (written > 0) bytes.remove_prefix(written);
    }
}

void restoreTerminal() {
    if (!ttyState.claimed.exchange(false)) return;
    writeAll(ttyState.device, Tty::kLeaveScreen);
    tcsetattr(ttyState.device, TCSANOW, &ttyState.original);
}

/// Delivers the signal again to whatever had it before: the program's handler, or the default action.
void passOn(int signal) {
    struct sigaction ours {};
    sigaction(signal, &ttyState.previous[signal], &ours);
    raise(signal);
    sigaction(signal, &ours, &ttyState.previous[signal]);
}

void onSignal(int signal) {
    const int savedErrno = errno;
    if (signal == SIGWINCH || signal == SIGCONT)
        ttyState.disturbed = true;
    else
        restoreTerminal();
    // Raising SIGCONT would cancel a stop that had come since.
    if (signal != SIGCONT) passOn(signal);
    writeAll(ttyState.wakePipe[1], "!");
    errno = savedErrno;
}

void provideSignalStack() {
    stack_t stack{};
    sigaltstack(nullptr, &stack);
    if ((stack.ss_flags & SS_DISABLE) == 0) return;
    stack = {.ss_sp = ttyState.signalStack.data(), .ss_size = ttyState.signalStack.size()};
    sigaltstack(&stack, nullptr);
}

void watchSignals() {
    struct sigaction action {};
    action.sa_handler = onSignal;
    action.sa_flags = SA_ONSTACK | SA_NODEFER | SA_RESTART;
    for (const int signal : kWatchedSignals) {
        sigaction(signal, nullptr, &ttyState.previous[signal]);
        if (ttyState.previous[signal].sa_handler != SIG_IGN) sigaction(signal, &action, nullptr);
    }
}

/// Ctrl-C and its kin keep their signals, which reach even a program that is too busy to read keys.
termios rawMode(termios mode) {
    cfmakeraw(&mode);
    mode.c_lflag |= ISIG;
    mode.c_oflag |= OPOST;
    return mode;
}

std::string readSome(int file) {
    std::string bytes(1 << 14, '\0');
    bytes.resize(std::max<ssize_t>(0, ::read(file, bytes.data(), bytes.size())));
    return bytes;
}

}  // namespace

std::unique_ptr<Tty> Tty::open() {
    if (ttyState.device >= 0) return nullptr;
    ttyState.device = ::open("/dev/tty", O_RDWR | O_CLOEXEC);
    return ttyState.device < 0 ? nullptr : std::unique_ptr<Tty>(new Tty);
}

Tty::Tty() {
    [[maybe_unused]] static const int kRegistered = std::atexit(restoreTerminal);
    // Without the pipe, a signal still interrupts a wait that has begun.
    if (pipe(ttyState.wakePipe.data()) != 0) ttyState.wakePipe = {-1, -1};
    for (const int end : ttyState.wakePipe) {
        fcntl(end, F_SETFL, O_NONBLOCK);
        fcntl(end, F_SETFD, FD_CLOEXEC);
    }
    provideSignalStack();
    watchSignals();
}

Tty::~Tty() {
    restoreTerminal();
    for (const int signal : kWatchedSignals) sigaction(signal, &ttyState.previous[signal], nullptr);
    for (const int file : {ttyState.device, ttyState.wakePipe[0], ttyState.wakePipe[1]}) close(file);
    ttyState.device = -1;
}

bool Tty::claim() {
    const bool disturbed = ttyState.disturbed.exchange(false);
    if (ttyState.claimed && !disturbed) return false;
    if (!ttyState.claimed) {
        tcdrain(ttyState.device);  // A background job stops here, and so never saves the shell's own mode.
        tcgetattr(ttyState.device, &ttyState.original);
        ttyState.claimed = true;
        write(kEnterScreen);
    }
    const termios raw = rawMode(ttyState.original);
    tcsetattr(ttyState.device, TCSANOW, &raw);
    return true;
}

TerminalSize Tty::size() const {
    winsize size{};
    if (ioctl(ttyState.device, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0) return {};
    return {std::min<int>(size.ws_col, kMaxTerminalSide), std::min<int>(size.ws_row, kMaxTerminalSide)};
}

void Tty::write(std::string_view bytes) {
    if (ttyState.claimed) writeAll(ttyState.device, bytes);
}

void Tty::reportFocus() { write("\x1b[?1004h"); }

void Tty::raiseFor(char control) {
    const cc_t* const keys = ttyState.original.c_cc;
    for (const auto& [key, signal] : {std::pair(VINTR, SIGINT), {VQUIT, SIGQUIT}, {VSUSP, SIGTSTP}})
        if (control != 0 && keys[key] == static_cast<cc_t>(control)) kill(0, signal);
}

Tty::Input Tty::read(std::chrono::milliseconds timeout) {
    std::array<pollfd, 2> files{{{ttyState.device, POLLIN}, {ttyState.wakePipe[0], POLLIN}}};
    if (poll(files.data(), files.size(), static_cast<int>(timeout.count())) < 0 || files[1].revents != 0) {
        readSome(ttyState.wakePipe[0]);
        return {Input::Kind::signal};
    }
    if (files[0].revents == 0) return {};
    std::string bytes = readSome(ttyState.device);
    return {bytes.empty() ? Input::Kind::hungUp : Input::Kind::bytes, std::move(bytes)};
}

}  // namespace inkey::screen
