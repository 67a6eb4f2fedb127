#include "interpreter/hosts/system/editing_mode.hpp"

#include <termios.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <utility>

namespace inkey::system {
namespace {

// Global because signal handlers need them.
termios shellsMode;
termios editorsMode;
struct sigaction stopAction {};
struct sigaction continueAction {};
std::atomic<bool> wasStopped{false};

void giveTerminalBack(int signal) {
    tcsetattr(STDIN_FILENO, TCSANOW, &shellsMode);
    raise(signal);
    wasStopped = true;
}

void catchStop() {
    struct sigaction action {};
    action.sa_handler = giveTerminalBack;
    // Raising the signal again then stops the process.
    action.sa_flags = SA_RESETHAND | SA_NODEFER;
    sigemptyset(&action.sa_mask);
    sigaddset(&action.sa_mask, SIGTTOU);  // The shell may have taken the terminal already.
    sigaction(SIGTSTP, &action, nullptr);
}

}  // namespace

EditingMode::EditingMode() {
    tcgetattr(STDIN_FILENO, &shellsMode);
    sigaction(SIGTSTP, nullptr, &stopAction);
    if (stopAction.sa_handler != SIG_IGN) catchStop();
    struct sigaction action {};
    action.sa_handler = [](int) { wasStopped = true; };
    sigaction(SIGCONT, &action, &continueAction);
}

EditingMode::~EditingMode() {
    sigaction(SIGTSTP, &stopAction, nullptr);
    sigaction(SIGCONT, &continueAction, nullptr);
}

void EditingMode::noteMode() {
    if (!std::exchange(knowsMode_, true)) tcgetattr(STDIN_FILENO, &editorsMode);
}

bool EditingMode::recover() {
    if (!wasStopped) return false;
    tcdrain(STDIN_FILENO);  // After `bg`, the process stops here until it has the terminal.
    tcsetattr(STDIN_FILENO, TCSANOW, &editorsMode);
    if (stopAction.sa_handler != SIG_IGN) catchStop();
    wasStopped = false;
    return true;
}

}  // namespace inkey::system
