// Each test opens the terminal in a child process, on a pseudo-terminal of its own.
#include <doctest/doctest.h>
#include <pty.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <functional>

#include "screen/terminal/terminal.hpp"

namespace inkey::screen {
namespace {

struct Ending {
    int status = 0;
    bool restored = false;
    std::string output;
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
    ending.output = output;
    return ending;
}

/// What a black screen with one block on it sends to the terminal, with a variable set in the environment.
std::string outputWith(const char* variable, const char* value) {
    setenv(variable, value, 1);
    const Ending ending = runInTerminal([](Console& console) {
        Picture picture;
        std::fill(picture.display.begin() + kBitmapBytes, picture.display.end(), 7);
        for (int line = 0; line < kCellSize; ++line) picture.display[bitmapOffset(0, 0, line)] = 0xF0;
        console.show(picture);
        return true;
    });
    unsetenv(variable);
    return ending.output;
}

}  // namespace

TEST_CASE("the terminal heeds NO_COLOR and the locale") {
    CHECK(outputWith("NO_COLOR", "").find("8;5;") != std::string::npos);
    CHECK(outputWith("NO_COLOR", "1").find("8;5;") == std::string::npos);
    CHECK(outputWith("LC_ALL", "xx_XX.utf8").find("▌") != std::string::npos);
    for (const char* locale : {"C", "en_GB.ISO-8859-1"})
        CHECK(std::ranges::all_of(outputWith("LC_ALL", locale), [](unsigned char byte) { return byte < 0x80; }));
}

TEST_CASE("key reports are asked for, and turned off again") {
    const std::string output = runInTerminal([](Console&) { return raise(SIGTERM) == 0; }).output;
    CHECK(output.find("\x1b[>31u") < output.find("\x1b[<u"));
    CHECK(output.find("\x1b[<u") < output.find("\x1b[?1049l"));
}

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
