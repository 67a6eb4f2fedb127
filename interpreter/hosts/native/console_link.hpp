// Joins a live run to a window or a terminal, the speaker and the real clock. All the waiting is done here.
#pragma once

#include <memory>

#include "interpreter/hosts/native/run_options.hpp"
#include "interpreter/live/live_run.hpp"
#include "screen/display/console.hpp"

namespace inkey::native {

class ConsoleLink {
public:
    ConsoleLink(driver::Driver& driver, screen::Console& console, const RunOptions& options);

    live::LiveRun& live() { return live_; }

    /// Runs for a moment, or waits a moment for a key or for the pace. It is `interrupted` if the person has quit.
    driver::Status step();
    /// Shows the machine as it is, and keeps the console alive.
    void hold(live::LiveRun::Wait wait);
    /// The same, for a machine that has stopped.
    void idle();

    bool hasQuit() const;
    /// Whether it was the console that asked to quit, and not a signal.
    bool wasClosed() const { return closed_; }
    /// Goes on after Ctrl-C or the close button. Gives false if there was neither, or inkey has been told to end.
    bool takeBackQuit();

private:
    void showAndWait(live::LiveRun::Wait wait);
    void takeScreenshot();

    screen::Console& console_;
    std::unique_ptr<screen::Speaker> speaker_;
    live::LiveRun live_;
    bool closed_ = false;
};

}  // namespace inkey::native
