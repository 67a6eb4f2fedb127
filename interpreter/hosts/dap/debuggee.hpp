// The launched program: it runs it, and tells the client what it prints and where it stops.
#pragma once

#include "interpreter/hosts/dap/breakpoints.hpp"
#include "interpreter/hosts/dap/host.hpp"
#include "interpreter/hosts/dap/inspector.hpp"
#include "interpreter/hosts/dap/launch.hpp"
#include "interpreter/hosts/dap/panel.hpp"
#include "interpreter/hosts/native/debugging/viewer.hpp"

namespace inkey::dap {

class Debuggee {
public:
    /// Throws std::runtime_error if the program cannot be run.
    Debuggee(Launch launch, const Host& host, Client& client, Breakpoints& breakpoints);

    /// The client has sent its breakpoints.
    void start();
    void move(debug::Motion motion);
    /// For a motion that has been begun already.
    void follow(debug::Motion motion) { motion_ = motion; }
    /// Tells the client where the program now stands.
    void announce(const debug::Stop& stop);
    /// See Debugger::reload. Throws std::runtime_error.
    std::vector<std::string> reload();
    void saveScreen(const std::string& file) const;
    void pause();
    void terminate();

    /// Does a slice of the run. It may wait a moment for the window, unless it is `hurried`.
    void advance(bool stopsAtErrors, bool hurried);
    bool isIdle() const;

    /// Each throws UserError unless the program is stopped. The first allows one that is yet to start or has ended.
    Debuggee& whenStill();
    Debuggee& whenStopped();

    /// The answer to inkey/screen.
    Json screen() const;
    /// Throws UserError if there is no panel.
    PanelKeys& panelKeys();

    debug::Debugger& debugger() { return debugger_; }
    std::optional<int> lineOfLabel(std::string_view name) const { return loaded_.source.lineOfLabel(name); }
    Sources& sources() { return sources_; }
    Inspector& inspector() { return inspector_; }

private:
    enum class Phase { configuring, begun, terminated };

    source::Loaded load();
    std::unique_ptr<screen::Console> openConsole();
    runtime::Machine startMachine();
    debug::Options debugOptions();
    void pass(const runtime::Outputs& outputs);
    void showScreen();
    void arrive(const debug::Stop& stop, bool stopsAtErrors);

    Launch launch_;
    const Host& host_;
    Client& client_;
    Breakpoints& breakpoints_;
    source::Loaded loaded_;
    std::unique_ptr<tape::TapeStore> tapes_;
    Panel* panel_ = nullptr;                    ///< The console, if it is one.
    std::unique_ptr<screen::Console> console_;  ///< Null if there is no window or panel.
    debug::Debugger debugger_;
    std::optional<native::Viewer> window_;
    Sources sources_;
    Inspector inspector_;
    Phase phase_ = Phase::configuring;
    debug::Motion motion_ = debug::Motion::resume;
    bool hasStoppedAtEnd_ = false;
    std::string screenShown_;
};

/// In a box, so that its blank rows and edges show.
std::string boxedScreen(const runtime::Machine& machine);

}  // namespace inkey::dap
