// Ctrl-C and its kin only raise a flag, so that a run can end tidily.
#pragma once

#include <atomic>

namespace inkey::system {

/// From now on SIGINT, SIGTERM and SIGHUP raise the flag. Under nohup, SIGHUP is still ignored.
void catchInterrupts();
/// For the handler of a signal.
void noteInterrupt(bool isCtrlC);

std::atomic<bool>& interruptFlag();
inline bool isInterrupted() { return interruptFlag(); }
/// Lowers the flag and gives true if only Ctrl-C has raised it, which a person can be asked to confirm.
bool takeCtrlC();
/// Whether anything but Ctrl-C has raised the flag.
bool wasToldToEnd();

}  // namespace inkey::system
