#include "interpreter/hosts/system/interrupt.hpp"

#include <windows.h>

namespace inkey::system {
namespace {

/// Windows calls it on a thread of its own.
BOOL WINAPI raiseFlag(DWORD event) {
    noteInterrupt(event == CTRL_C_EVENT);
    // When the console is closing, the process ends as soon as this returns, or else after five seconds.
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
    return TRUE;
}

}  // namespace

void catchInterrupts() { SetConsoleCtrlHandler(raiseFlag, TRUE); }

}  // namespace inkey::system
