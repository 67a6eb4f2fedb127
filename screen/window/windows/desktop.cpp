// The desktop of Windows, whose events wait in the thread's queue.
#include "screen/window/desktop.hpp"

#include <windows.h>

// After windows.h.
#include <mmsystem.h>

namespace inkey::screen {
namespace {

class WindowsDesktop final : public Desktop {
public:
    sf::Vector2u size() const override {
        return sf::Vector2u(
            sf::Vector2i(GetSystemMetrics(SM_CXVIRTUALSCREEN), GetSystemMetrics(SM_CYVIRTUALSCREEN)));
    }

    void watch(sf::WindowHandle /*window*/) override {}

    News wait(std::chrono::milliseconds timeout) override {
        const DWORD woken = MsgWaitForMultipleObjectsEx(0, nullptr, static_cast<DWORD>(timeout.count()),
                                                        QS_ALLINPUT, MWMO_INPUTAVAILABLE);
        // Any message may bring a WM_PAINT after it, which SFML drops.
        return woken == WAIT_TIMEOUT ? News::nothing : News::uncovered;
    }
};

/// A service, or a log-in by ssh, has a desktop that nobody sees. Wine may have none.
bool canShowWindows() {
    USEROBJECTFLAGS station{};
    GetUserObjectInformationW(GetProcessWindowStation(), UOI_FLAGS, &station, sizeof station, nullptr);
    if ((station.dwFlags & WSF_VISIBLE) == 0) return false;
    const HWND probe = CreateWindowW(L"STATIC", L"", WS_POPUP, 0, 0, 1, 1, nullptr, nullptr, nullptr, nullptr);
    const PIXELFORMATDESCRIPTOR wanted{
        .nSize = sizeof wanted, .nVersion = 1, .dwFlags = PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL};
    const bool hasOpenGl = probe != nullptr && ChoosePixelFormat(GetDC(probe), &wanted) != 0;
    DestroyWindow(probe);
    return hasOpenGl;
}

}  // namespace

std::unique_ptr<Desktop> Desktop::open() {
    if (!canShowWindows()) return nullptr;
    // Otherwise a wait ends only at the next of 64 ticks a second, and frames come unevenly.
    timeBeginPeriod(1);
    return std::make_unique<WindowsDesktop>();
}

}  // namespace inkey::screen
