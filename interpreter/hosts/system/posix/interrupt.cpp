#include "interpreter/hosts/system/interrupt.hpp"

#include <csignal>

namespace inkey::system {
namespace {

std::atomic<bool> interrupted{false};
std::atomic<bool> mustEnd{false};

void raiseFlag(int signal) {
    if (signal != SIGINT) mustEnd = true;
    interrupted = true;
}

bool isIgnored(int signal) {
    struct sigaction action {};
    return sigaction(signal, nullptr, &action) == 0 && action.sa_handler == SIG_IGN;
}

}  // namespace

void surviveFailedWrites() {
    for (const int signal : {SIGPIPE, SIGXFSZ}) std::signal(signal, SIG_IGN);
}

void catchInterrupts() {
    // Without SA_RESTART, a read that is waiting returns and so sees the flag.
    struct sigaction action {};
    action.sa_handler = raiseFlag;
    for (const int signal : {SIGINT, SIGTERM}) sigaction(signal, &action, nullptr);
    if (!isIgnored(SIGHUP)) sigaction(SIGHUP, &action, nullptr);
}

std::atomic<bool>& interruptFlag() { return interrupted; }

bool takeCtrlC() {
    const bool wasRaised = interrupted.exchange(false);
    if (mustEnd) interrupted = true;
    return wasRaised && !mustEnd;
}

bool wasToldToEnd() { return mustEnd; }

}  // namespace inkey::system
