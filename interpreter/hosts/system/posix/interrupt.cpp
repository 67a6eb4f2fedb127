#include "interpreter/hosts/system/interrupt.hpp"

#include <csignal>

namespace inkey::system {
namespace {

void raiseFlag(int signal) { noteInterrupt(signal == SIGINT); }

bool isIgnored(int signal) {
    struct sigaction action {};
    return sigaction(signal, nullptr, &action) == 0 && action.sa_handler == SIG_IGN;
}

}  // namespace

void catchInterrupts() {
    // Without SA_RESTART, a read that is waiting returns and so sees the flag.
    struct sigaction action {};
    action.sa_handler = raiseFlag;
    for (const int signal : {SIGINT, SIGTERM}) sigaction(signal, &action, nullptr);
    if (!isIgnored(SIGHUP)) sigaction(SIGHUP, &action, nullptr);
}

}  // namespace inkey::system
