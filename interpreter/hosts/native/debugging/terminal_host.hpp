// The prompt's host for a real session: standard output, and the program's screen in a window or in the terminal.
#pragma once

#include <memory>

#include "interpreter/hosts/native/debugging/viewer.hpp"
#include "interpreter/hosts/native/run_options.hpp"
#include "interpreter/tools/debug/host.hpp"

namespace inkey::native {

class TerminalHost final : public debug::Host {
public:
    /// Settles `options.showing`.
    explicit TerminalHost(RunOptions& options);

    void say(std::string_view lines) override;
    void drive(debug::Debugger& debugger) override;
    std::size_t width() const override;
    std::string screenOf(const runtime::Machine& machine) const override;
    source::Loaded load() override;
    void saveScreen(const std::string& file, const runtime::Machine& machine) override;

    /// Shows what the program prints, if it has no screen and the run is not headless.
    void transcribe(const runtime::Machine& machine, const runtime::Outputs& outputs);
    /// Keeps the window alive while the prompt waits.
    void pass(debug::Debugger& debugger);

private:
    Viewer& viewerFor(debug::Debugger& debugger);
    void driveToStop(debug::Debugger& debugger);
    void driveInTerminal(debug::Debugger& debugger);
    void closeConsole();
    void endPrintedLine();

    const RunOptions& options_;
    std::unique_ptr<screen::Console> console_;
    std::optional<Viewer> viewer_;
    std::string held_;  ///< What was said while the program had the terminal.
    std::string printedLine_;
};

}  // namespace inkey::native
