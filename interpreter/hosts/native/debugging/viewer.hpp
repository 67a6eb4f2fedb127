// The debugged program's screen, in a window or in the terminal.
#pragma once

#include "interpreter/hosts/native/console_link.hpp"
#include "interpreter/hosts/native/run_options.hpp"
#include "interpreter/tools/debug/debugger.hpp"

namespace inkey::native {

class Viewer {
public:
    Viewer(screen::Console& console, debug::Debugger& debugger, const RunOptions& options);

    /// A slice of the debugger's motion, at a pace and with live keys. Esc pauses it.
    std::optional<debug::Stop> advance();
    /// Shows a program that is stopped. Unless it is `hurried`, it waits a moment for the person.
    void rest(bool hurried);

    bool wasClosed() const { return link_.wasClosed(); }

private:
    void show(std::chrono::milliseconds wait);

    debug::Debugger& debugger_;
    ConsoleLink link_;
    live::RealTime shownAt_;
};

}  // namespace inkey::native
