// The launched program: it is the session's host, and tells the client what it prints and where it stops.
#pragma once

#include "interpreter/hosts/dap/breakpoints.hpp"
#include "interpreter/hosts/dap/environment.hpp"
#include "interpreter/hosts/dap/inspector.hpp"
#include "interpreter/hosts/dap/launch.hpp"
#include "interpreter/hosts/dap/panel.hpp"
#include "interpreter/hosts/native/debugging/viewer.hpp"

namespace inkey::dap {

class Debuggee final : private debug::Host {
public:
    /// Throws std::runtime_error if the program cannot be run.
    Debuggee(const Launch& launch, const Environment& environment, Client& client, Breakpoints& breakpoints);

    /// The client has sent its breakpoints.
    void start();
    void move(debug::Motion motion);
    void pause();
    void terminate();

    /// Does a slice of the run. It may wait a moment for the window, unless it is `hurried`.
    void advance(bool stopsAtErrors, bool hurried);
    bool isIdle() const { return !debugger_.isMoving() && !window_; }
    /// Throws UserError if the program is running.
    Debuggee& whenStill();

    /// For the debug console. Gives what to show, or nothing if the text is an expression.
    std::optional<std::string> obey(std::string_view text);
    /// The answers to completions and inkey/screen.
    Json completions(const Arguments& arguments) const;
    Json screen() const { return Panel::screenOf(session_.machine(), launch_.run.file.filename().string()); }
    /// Throws UserError if there is no panel.
    screen::WebKeys& panelKeys();

    debug::Session& session() { return session_; }
    Sources& sources() { return sources_; }
    Inspector& inspector() { return inspector_; }

private:
    enum class Phase { configuring, begun, terminated };

    Debuggee(source::Loaded loaded, Launch launch, const Environment& environment, Client& client,
             Breakpoints& breakpoints);

    void say(std::string_view lines) override { client_.output("console", lines); }
    void warn(std::string_view lines) override { client_.output("stderr", lines); }
    void drive(debug::Debugger& debugger) override;
    std::string screenOf(const runtime::Machine& machine) const override;
    source::Loaded load() override;
    void saveScreen(const std::string& file, const runtime::Machine& machine) override;
    bool isEditor() const override { return true; }
    void expectStopped() override;
    void showStop(std::string_view /*lines*/) override { announce(); }
    void noteChange() override { client_.invalidate(); }
    void noteReload() override;
    int newBreakpointId() override { return breakpoints_.newId(); }

    std::unique_ptr<screen::Console> openConsole();
    runtime::Machine powerOn();
    debug::Options debugOptions();
    void showScreen();
    void arrive(const debug::Stop& stop, bool stopsAtErrors);
    /// Tells the client where the program now stands.
    void announce();

    Launch launch_;
    const Environment& environment_;
    Client& client_;
    Breakpoints& breakpoints_;
    std::unique_ptr<tape::TapeStore> tapes_;
    Panel* panel_ = nullptr;                    ///< The console, if it is one.
    std::unique_ptr<screen::Console> console_;  ///< Null if there is no window or panel.
    debug::Session session_;
    debug::Debugger& debugger_ = session_.debugger();
    std::optional<native::Viewer> window_;
    Sources sources_{session_, client_};
    Inspector inspector_{session_, sources_};
    Phase phase_ = Phase::configuring;
    bool hasStoppedAtEnd_ = false;
    std::string screenShown_;
};

}  // namespace inkey::dap
