// The debugged program's screen, in a window or in the terminal.
#pragma once

#include "interpreter/debug/debugger.hpp"
#include "interpreter/session/live.hpp"

namespace inkey::debug {

class Viewer {
public:
    Viewer(screen::Console& console, Debugger& debugger, const session::RunOptions& options);

    /// A slice of the debugger's motion, at a pace and with live keys. Esc pauses it.
    std::optional<Stop> advance(Motion motion);
    /// Shows a program that is stopped. Unless it is `hurried`, it waits a moment for the person.
    void rest(bool hurried);

    bool wasClosed() const { return live_->wasClosed(); }

private:
    void show(std::chrono::milliseconds wait);

    Debugger& debugger_;
    std::unique_ptr<session::Live> live_;
    session::RealTime shownAt_;
};

}  // namespace inkey::debug
