#include "interpreter/hosts/native/consoles.hpp"

#include "interpreter/hosts/system/streams.hpp"
#include "screen/terminal/terminal.hpp"
#include "screen/window/window.hpp"

namespace inkey::native {

std::unique_ptr<screen::Console> openConsole(RunOptions& options) {
    Showing& showing = options.showing;
    const Showing asked = showing;
    if (asked == Showing::plain || asked == Showing::headless) return nullptr;
    const bool toPerson = system::outputIsTerminal();

    if (asked == Showing::window || (asked == Showing::automatic && toPerson)) {
        showing = Showing::window;
        if (auto window = screen::openWindow(options.scale)) return window;
        if (asked == Showing::window)
            system::complain(std::string(screen::whyNoWindow()) + ", so there is no window");
    }
    if (asked == Showing::terminal || toPerson) {
        showing = Showing::terminal;
        if (auto terminal = screen::openTerminal()) return terminal;
        if (asked == Showing::terminal) system::complain("there is no terminal that can show the screen");
    }
    showing = Showing::plain;
    return nullptr;
}

}  // namespace inkey::native
