// The prompt's host for a real session: standard output, and the program's screen in a window or in the terminal.
#pragma once

#include <memory>

#include "interpreter/debug/prompt/prompt.hpp"
#include "interpreter/debug/viewer.hpp"
#include "interpreter/session/run_options.hpp"

namespace inkey::debug {

class TerminalHost final : public Host {
public:
    /// Settles `options.showing`.
    explicit TerminalHost(session::RunOptions& options);

    void say(std::string_view lines) override;
    Stop drive(Debugger& debugger, Motion motion) override;
    bool isInterrupted() const override;
    std::size_t width() const override;
    bool showsColour() const override;

    /// Shows what the program prints, if it has no screen and the run is not headless.
    void transcribe(const runtime::Machine& machine, std::string_view printed);
    /// Keeps the window alive while the prompt waits.
    void pass(Debugger& debugger);

private:
    Viewer& viewerFor(Debugger& debugger);
    Stop driveLive(Debugger& debugger, Motion motion);
    Stop driveInTerminal(Debugger& debugger, Motion motion);
    void closeConsole();
    void endPrintedLine();

    const session::RunOptions& options_;
    std::unique_ptr<screen::Console> console_;
    std::optional<Viewer> viewer_;
    std::string held_;  ///< What was said while the program had the terminal.
    std::string printedLine_;
};

}  // namespace inkey::debug
