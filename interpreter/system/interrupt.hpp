// Ctrl-C and its kin only raise a flag, so that a run can end tidily.
#pragma once

#include <atomic>

namespace inkey::system {

/// From now on SIGINT, SIGTERM and SIGHUP raise the flag, and a closed pipe is an error and not a signal.
void catchInterrupts();

std::atomic<bool>& interruptFlag();
inline bool isInterrupted() { return interruptFlag(); }

}  // namespace inkey::system
