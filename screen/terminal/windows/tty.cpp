#include "screen/terminal/tty.hpp"

#include <windows.h>

#include <array>
#include <atomic>
#include <cstdlib>
#include <span>
#include <utility>

#include "screen/display/windows/wide.hpp"

namespace inkey::screen {
namespace {

/// Global because the handler of Ctrl-C needs it.
struct TtyState {
    HANDLE input = nullptr;
    HANDLE output = nullptr;
    DWORD inputMode = 0;
    DWORD outputMode = 0;
    std::atomic<bool> claimed = false;
    std::atomic<bool> signalled = false;
    bool resized = false;
};
TtyState ttyState;

HANDLE openDevice(const wchar_t* name) {
    return CreateFileW(name, GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                       OPEN_EXISTING, 0, nullptr);
}

void closeDevices() {
    CloseHandle(ttyState.input);
    CloseHandle(ttyState.output);
    ttyState.input = ttyState.output = nullptr;
}

void writeAll(std::string_view bytes) {
    DWORD written = 0;
    WriteFile(ttyState.output, bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr);
}

void restoreTerminal() {
    if (!ttyState.claimed.exchange(false)) return;
    writeAll(Tty::kLeaveScreen);
    SetConsoleMode(ttyState.input, ttyState.inputMode);
    SetConsoleMode(ttyState.output, ttyState.outputMode);
}

/// Wakes a read, and passes the event on to whatever had it before.
BOOL WINAPI onControlEvent(DWORD /*event*/) {
    restoreTerminal();
    ttyState.signalled = true;
    const INPUT_RECORD nudge{.EventType = MENU_EVENT};
    DWORD written = 0;
    WriteConsoleInputW(ttyState.input, &nudge, 1, &written);
    return FALSE;
}

}  // namespace

std::unique_ptr<Tty> Tty::open() {
    if (ttyState.input != nullptr) return nullptr;
    ttyState.input = openDevice(L"CONIN$");
    ttyState.output = openDevice(L"CONOUT$");
    if (GetConsoleMode(ttyState.input, &ttyState.inputMode) &&
        GetConsoleMode(ttyState.output, &ttyState.outputMode))
        return std::unique_ptr<Tty>(new Tty);
    closeDevices();
    return nullptr;
}

Tty::Tty() {
    [[maybe_unused]] static const int kRegistered = std::atexit(restoreTerminal);
    SetConsoleCtrlHandler(onControlEvent, TRUE);
}

Tty::~Tty() {
    restoreTerminal();
    SetConsoleCtrlHandler(onControlEvent, FALSE);
    closeDevices();
}

bool Tty::claim() {
    const bool resized = std::exchange(ttyState.resized, false);
    if (ttyState.claimed.exchange(true)) return resized;
    // Ctrl-C keeps its event, which reaches even a program that is too busy to read keys.
    SetConsoleMode(ttyState.input, ENABLE_PROCESSED_INPUT | ENABLE_WINDOW_INPUT | ENABLE_VIRTUAL_TERMINAL_INPUT);
    SetConsoleMode(ttyState.output, ttyState.outputMode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    write(kEnterScreen);
    return true;
}

TerminalSize Tty::size() const {
    CONSOLE_SCREEN_BUFFER_INFO screen{};
    if (!GetConsoleScreenBufferInfo(ttyState.output, &screen)) return {};
    const SMALL_RECT seen = screen.srWindow;
    return {seen.Right - seen.Left + 1, seen.Bottom - seen.Top + 1};
}

void Tty::write(std::string_view bytes) {
    if (ttyState.claimed) writeAll(bytes);
}

void Tty::reportFocus() { write("\x1b[?1004h"); }

void Tty::raiseFor(char control) {
    if (control == '\x03') GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
}

Tty::Input Tty::read(std::chrono::milliseconds timeout) {
    if (WaitForSingleObject(ttyState.input, static_cast<DWORD>(timeout.count())) == WAIT_TIMEOUT) return {};
    std::array<INPUT_RECORD, 1024> records{};
    DWORD count = 0;
    if (!ReadConsoleInputW(ttyState.input, records.data(), records.size(), &count)) return {Input::Kind::hungUp};
    std::wstring typed;
    for (const INPUT_RECORD& record : std::span(records).first(count)) {
        ttyState.resized |= record.EventType == WINDOW_BUFFER_SIZE_EVENT;
        const KEY_EVENT_RECORD& key = record.Event.KeyEvent;
        if (record.EventType == KEY_EVENT && key.bKeyDown && key.uChar.UnicodeChar != 0)
            typed.append(key.wRepeatCount, key.uChar.UnicodeChar);
    }
    if (typed.empty() && (ttyState.signalled.exchange(false) || ttyState.resized)) return {Input::Kind::signal};
    return {Input::Kind::bytes, utf8Of(typed)};
}

}  // namespace inkey::screen
