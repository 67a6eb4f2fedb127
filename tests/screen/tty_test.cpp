// Each test opens the terminal in a child process, on a pseudo-terminal of its own.
#include <doctest/doctest.h>
#include <pty.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <functional>

#include "screen/terminal/terminal.hpp"

namespace inkey::screen {
namespace {

struct Ending {
    int status = 0;
    bool restored = false;
};

volatile std::sig_atomic_t hangUpSeen = 0;

[[noreturn]] void runChild(const std::function<bool(Console&)>& play) {
    const rlimit noCore{};
    setrlimit(RLIMIT_CORE, &noCore);
    setenv("TERM", "xterm", 1);
    for (const int signal : {SIGINT, SIGTERM, SIGQUIT, SIGABRT, SIGSEGV}) std::signal(signal, SIG_DFL);
    std::signal(SIGHUP, [](int) { hangUpSeen = 1; });
    const bool passed = play(*openTerminal());
    _exit(passed ? 0 : 1);
}

Ending runInTerminal(const std::function<bool(Console&)>& play) {
    int master = -1;
    const pid_t child = forkpty(&master, nullptr, nullptr, nullptr);
    REQUIRE(child >= 0);
    if (child == 0) runChild(play);
    std::string output;
    for (char byte = 0; read(master, &byte, 1) == 1;) output += byte;
    Ending ending;
    waitpid(child, &ending.status, 0);
    termios mode{};
    tcgetattr(master, &mode);
    close(master);
    const std::size_t entered = output.rfind("\x1b[?1049h");
    ending.restored = (mode.c_lflag & ECHO) != 0 && output.find("\x1b[?1049l", entered) != std::string::npos;
    return ending;
}

}  // namespace

TEST_CASE("the terminal is restored when a signal kills the process") {
    for (const int signal : {SIGINT, SIGTERM, SIGQUIT, SIGABRT, SIGSEGV}) {
        const Ending ending = runInTerminal([signal](Console&) { return raise(signal) == 0; });
        CHECK(WTERMSIG(ending.status) == signal);
        CHECK(ending.restored);
    }
}

TEST_CASE("a signal that the program handles reaches its handler and ends the wait") {
    const Ending ending = runInTerminal([](Console& console) {
        raise(SIGHUP);
        return console.wait(std::chrono::hours(1)).empty() && hangUpSeen == 1;
    });
    CHECK(ending.status == 0);
    CHECK(ending.restored);
}

}  // namespace inkey::screen
