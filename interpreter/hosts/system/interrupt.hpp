// Ctrl-C and its kin only raise a flag, so that a run can end tidily.
#pragma once

#include <atomic>

namespace inkey::system {

/// From now on a closed pipe, or a file past `ulimit -f`, is a write that fails and not a signal.
void surviveFailedWrites();
/// From now on SIGINT, SIGTERM and SIGHUP raise the flag. Under nohup, SIGHUP is still ignored.
void catchInterrupts();

std::atomic<bool>& interruptFlag();
inline bool isInterrupted() { return interruptFlag(); }
/// Lowers the flag and gives true if only Ctrl-C has raised it, which a person can be asked to confirm.
bool takeCtrlC();
/// Whether anything but Ctrl-C has raised the flag.
bool wasToldToEnd();

}  // namespace inkey::system
