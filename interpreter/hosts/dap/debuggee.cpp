#include "interpreter/hosts/dap/debuggee.hpp"

#include <fmt/format.h>

#include <utility>

#include "interpreter/driver/describe.hpp"
#include "interpreter/driver/messages.hpp"
#include "interpreter/hosts/dap/stops.hpp"
#include "interpreter/hosts/native/exit_status.hpp"
#include "interpreter/hosts/native/output_files.hpp"
#include "interpreter/hosts/native/power_on.hpp"
#include "interpreter/hosts/system/tape_folder.hpp"
#include "interpreter/runtime/view.hpp"
#include "screen/window/window.hpp"

namespace inkey::dap {
namespace {

using debug::Reason;

std::unique_ptr<tape::TapeStore> tapesFor(const native::RunOptions& run, const Host& host) {
    if (!host.usesDevices) return std::make_unique<tape::MemoryTapes>();
    return std::make_unique<system::TapeFolder>(run.tapeFolder, run.file);
}

/// The first line of each error, as many as an editor's dialog has room for.
std::string summaryOfErrors(const std::vector<source::Diagnostic>& diagnostics) {
    constexpr std::size_t kMostShown = 10;
    std::string summary;
    std::size_t count = 0;
    for (const source::Diagnostic& diagnostic : diagnostics) {
        if (diagnostic.severity != source::Severity::error || ++count > kMostShown) continue;
        const std::string text = format(diagnostic);
        summary += (count == 1 ? "" : "\n") + text.substr(0, text.find('\n'));
    }
    return count > kMostShown ? fmt::format("{}\nand {} more", summary, count - kMostShown) : summary;
}

bool endsRun(const debug::Stop& stop) { return stop.reason == Reason::ended || stop.reason == Reason::limit; }

}  // namespace

Debuggee::Debuggee(Launch launch, const Host& host, Client& client, Breakpoints& breakpoints)
    : launch_(std::move(launch)),
      host_(host),
      client_(client),
      breakpoints_(breakpoints),
      loaded_(load()),
      tapes_(tapesFor(launch_.run, host)),
      console_(openConsole()),
      debugger_(startMachine(), *tapes_, debugOptions()),
      sources_(loaded_, debugger_.machine().code, client),
      inspector_(debugger_, sources_) {
    if (console_) window_.emplace(*console_, debugger_, launch_.run);
    if (!launch_.noDebug) breakpoints.attach(debugger_, sources_);
}

void Debuggee::start() {
    if (phase_ != Phase::configuring) return;
    phase_ = Phase::begun;
    launch_.stopOnEntry ? announce(debugger_.lastStop()) : move(debug::Motion::resume);
}

void Debuggee::move(debug::Motion motion) {
    debugger_.begin(motion);
    follow(motion);
}

std::vector<std::string> Debuggee::reload() {
    if (!debugger_.isMoving()) whenStopped();
    source::Loaded loaded = load();
    std::vector<std::string> losses = debugger_.reload(loaded.program.program);
    loaded_ = std::move(loaded);
    sources_.replaceFile(debugger_.machine().code);
    if (!launch_.noDebug) breakpoints_.attach(debugger_, sources_);
    return losses;
}

void Debuggee::saveScreen(const std::string& file) const {
    if (!host_.usesDevices) throw debug::UserError("no file can be written here");
    native::writeScreenshot(launch_.folder / file, debugger_.machine());
}

void Debuggee::pause() {
    if (debugger_.isMoving()) announce(debugger_.pause());
}

void Debuggee::terminate() {
    if (std::exchange(phase_, Phase::terminated) == Phase::terminated) return;
    debugger_.pause();
    if (panel_) std::exchange(panel_, nullptr)->showAtOnce(debugger_.machine());
    window_.reset();
    console_.reset();
    const std::optional<runtime::Report>& report = debugger_.machine().report;
    client_.event("exited", {{"exitCode", report && report->isError() ? native::kExitFailure : 0}});
    client_.event("terminated");
}

void Debuggee::advance(bool stopsAtErrors, bool hurried) {
    if (panel_) panel_->isHurried = hurried;
    if (debugger_.isMoving()) {
        const std::optional<debug::Stop> stop = window_ ? window_->advance(motion_) : debugger_.advance();
        if (stop) arrive(*stop, stopsAtErrors);
    } else if (window_) {
        window_->rest(hurried);
    }
    if (window_ && window_->wasClosed()) terminate();
}

bool Debuggee::isIdle() const { return !debugger_.isMoving() && !window_; }

Json Debuggee::screen() const { return Panel::screenOf(debugger_.machine(), launch_.run.file.filename()); }

PanelKeys& Debuggee::panelKeys() {
    if (!panel_)
        throw debug::UserError(launch_.panel ? "the program has ended"
                                             : "live keys need \"panel\": true in the launch");
    return panel_->keys;
}

Debuggee& Debuggee::whenStill() {
    if (debugger_.isMoving()) throw debug::UserError("the program is running: pause it first");
    return *this;
}

Debuggee& Debuggee::whenStopped() {
    if (phase_ == Phase::configuring) throw debug::UserError("the program starts after configurationDone");
    if (phase_ == Phase::terminated) throw debug::UserError("the program has ended");
    return whenStill();
}

source::Loaded Debuggee::load() {
    source::Loaded loaded = host_.load(launch_.run);
    client_.output("stderr", format(loaded.diagnostics));
    if (!loaded.ok()) throw debug::UserError(summaryOfErrors(loaded.diagnostics));
    return loaded;
}

std::unique_ptr<screen::Console> Debuggee::openConsole() {
    if (!host_.usesDevices) return nullptr;
    if (!launch_.panel) return launch_.run.showing == native::Showing::headless ? nullptr : screen::openWindow();
    auto panel = std::make_unique<Panel>(client_, host_);
    panel_ = panel.get();
    return panel;
}

runtime::Machine Debuggee::startMachine() {
    launch_.run.showing = console_ ? native::Showing::window : native::Showing::headless;
    if (!host_.usesDevices) launch_.run.font = launch_.run.rom = "";
    runtime::Machine machine = native::powerOn(launch_.run);
    runtime::start(machine, loaded_.program);
    return machine;
}

debug::Options Debuggee::debugOptions() {
    return {.attended = console_ != nullptr,
            .breaksAtEntry = !launch_.stopOnEntry,
            .limit = native::timeLimit(launch_.run),
            .onOutputs = [this](const runtime::Outputs& outputs) { pass(outputs); },
            .onLog = [this](const std::string& message) { client_.output("console", message + '\n'); }};
}

void Debuggee::pass(const runtime::Outputs& outputs) {
    const runtime::Machine& machine = debugger_.machine();
    if (!machine.printing.placed) client_.output("stdout", driver::transcriptAsText(machine, outputs));
    for (const runtime::Warning& warning : outputs.warnings)
        client_.output("stderr", format(driver::diagnoseWarning(loaded_, machine, warning)));
}

/// What a program with placed text prints means nothing as a stream of lines.
void Debuggee::showScreen() {
    if (panel_ || !debugger_.machine().printing.placed) return;
    const std::string shown = boxedScreen(debugger_.machine()) + '\n';
    if (std::exchange(screenShown_, shown) != shown) client_.output("stdout", shown);
}

void Debuggee::arrive(const debug::Stop& stop, bool stopsAtErrors) {
    if (stop.reason == Reason::error && (!stopsAtErrors || launch_.noDebug)) return move(debug::Motion::resume);
    if (stop.reason == Reason::wantsKey || endsRun(stop)) showScreen();
    if (!endsRun(stop)) return announce(stop);
    if (hasStoppedAtEnd_) return terminate();

    if (stop.report && stop.report->isError())
        client_.output("stderr", format(driver::diagnoseReport(loaded_, debugger_.machine())));
    else
        client_.output("console", describeStop(stop) + '\n');
    launch_.stopAtEnd ? announce(stop) : terminate();
}

void Debuggee::announce(const debug::Stop& stop) {
    hasStoppedAtEnd_ = endsRun(stop);
    if (!endsRun(stop)) client_.output("console", detailsOf(stop));
    if (panel_) panel_->showAtOnce(debugger_.machine());
    client_.event("stopped", stoppedBody(stop, breakpoints_));
}

std::string boxedScreen(const runtime::Machine& machine) {
    const std::string edge = fmt::format("+{:-<{}}+", "", screen::kColumns);
    std::string text = edge + '\n';
    for (const std::string& row : runtime::screenText(machine)) text += "|" + row + "|\n";
    return text + edge;
}

}  // namespace inkey::dap
