#include "interpreter/hosts/system/interrupt.hpp"

namespace inkey::system {
namespace {

std::atomic<bool> interrupted{false};
std::atomic<bool> mustEnd{false};

}  // namespace

void noteInterrupt(bool isCtrlC) {
    if (!isCtrlC) mustEnd = true;
    interrupted = true;
}

std::atomic<bool>& interruptFlag() { return interrupted; }

bool takeCtrlC() {
    const bool wasRaised = interrupted.exchange(false);
    if (mustEnd) interrupted = true;
    return wasRaised && !mustEnd;
}

bool wasToldToEnd() { return mustEnd; }

}  // namespace inkey::system
