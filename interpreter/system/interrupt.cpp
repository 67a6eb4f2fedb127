#include "interpreter/system/interrupt.hpp"

#include <csignal>

namespace inkey::system {
namespace {

std::atomic<bool> interrupted{false};

void raiseFlag(int /*signal*/) { interrupted = true; }

}  // namespace

void catchInterrupts() {
    // Without SA_RESTART, a read that is waiting returns and so sees the flag.
    struct sigaction action {};
    action.sa_handler = raiseFlag;
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) sigaction(signal, &action, nullptr);
    std::signal(SIGPIPE, SIG_IGN);
}

std::atomic<bool>& interruptFlag() { return interrupted; }

}  // namespace inkey::system
