#include "interpreter/hosts/dap/debuggee.hpp"

#include <fmt/format.h>

#include <utility>

#include "interpreter/driver/describe.hpp"
#include "interpreter/driver/messages.hpp"
#include "interpreter/hosts/dap/stops.hpp"
#include "interpreter/hosts/native/exit_status.hpp"
#include "interpreter/hosts/native/output_files.hpp"
#include "interpreter/hosts/native/setup.hpp"
#include "interpreter/hosts/system/tape_folder.hpp"
#include "interpreter/runtime/view.hpp"
#include "interpreter/syntax/wording.hpp"
#include "interpreter/tools/debug/commands/commands.hpp"
#include "interpreter/tools/debug/typed_values.hpp"
#include "screen/window/window.hpp"

namespace inkey::dap {
namespace {

using debug::Reason;

std::unique_ptr<tape::TapeStore> tapesFor(const native::RunOptions& run, const Environment& environment) {
    if (!environment.usesDevices) return std::make_unique<tape::MemoryTapes>();
    return std::make_unique<system::TapeFolder>(native::tapePlacesOf(run));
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

source::Loaded loadOrRefuse(const Launch& launch, const Environment& environment, Client& client) {
    source::Loaded loaded = environment.load(launch.run);
    client.output("stderr", format(loaded.diagnostics));
    if (!loaded.ok()) throw UserError(summaryOfErrors(loaded.diagnostics));
    return loaded;
}

bool endsRun(const debug::Stop& stop) { return stop.reason == Reason::ended || stop.reason == Reason::limit; }

}  // namespace

// The program is read first, so that one with errors opens no window.
Debuggee::Debuggee(const Launch& launch, const Environment& environment, Client& client, Breakpoints& breakpoints)
    : Debuggee(loadOrRefuse(launch, environment, client), launch, environment, client, breakpoints) {}

Debuggee::Debuggee(source::Loaded loaded, Launch launch, const Environment& environment, Client& client,
                   Breakpoints& breakpoints)
    : launch_(std::move(launch)),
      environment_(environment),
      client_(client),
      breakpoints_(breakpoints),
      tapes_(tapesFor(launch_.run, environment)),
      console_(openConsole()),
      session_(std::move(loaded), powerOn(), *tapes_, *this, debugOptions()) {
    if (launch_.script) debugger_.foresee(launch_.script->future);
    if (console_) window_.emplace(*console_, debugger_, launch_.run);
    if (!launch_.noDebug) breakpoints.attach(session_, sources_);
}

void Debuggee::start() {
    if (phase_ != Phase::configuring) return;
    phase_ = Phase::begun;
    if (launch_.script && !launch_.script->failure.empty())
        client_.output("stderr", launch_.script->failure + '\n');
    launch_.stopOnEntry ? announce() : move(debug::Motion::resume);
}

void Debuggee::move(debug::Motion motion) {
    expectStopped();
    debugger_.begin(motion);
}

void Debuggee::pause() {
    if (!debugger_.isMoving()) return;
    debugger_.pause();
    announce();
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
        const std::optional<debug::Stop> stop = window_ ? window_->advance() : debugger_.advance();
        if (stop) arrive(*stop, stopsAtErrors);
    } else if (window_) {
        window_->rest(hurried);
    }
    if (window_ && window_->wasClosed()) terminate();
}

// At the prompt `h` is help, but here it is the variable, if the program has one.
std::optional<std::string> Debuggee::obey(std::string_view text) {
    text = syntax::trimBlanks(text);
    const bool isCommand = debug::isCommand(text) && !debug::isExpression(session_.machine(), text);
    if (text.starts_with(':') && !isCommand) throw UserError("there is no such command (help lists them)");
    if (!isCommand) return std::nullopt;
    std::string answer = session_.answerTo(text);
    breakpoints_.noticeDeletions();
    if (session_.hasQuit()) terminate();
    if (answer.ends_with('\n')) answer.pop_back();
    return answer;
}

Json Debuggee::completions(const Arguments& arguments) const {
    const editor::Text text(arguments.text("text"));
    const std::string typed = text.bytes().substr(
        0, text.offsetOf(editor::Position{0, arguments.number("column") - client_.firstColumn}));
    const std::size_t start = typed.find_last_of(debug::kWordBreaks) + 1;
    Json targets = Json::array();
    for (const std::string& name : debug::completions(session_, typed.substr(0, start), typed.substr(start)))
        targets.push_back({{"label", name}, {"length", editor::utf16Length(typed.substr(start))}});
    return {{"targets", targets}};
}

screen::WebKeys& Debuggee::panelKeys() {
    if (!panel_)
        throw UserError(launch_.panel ? "the program has ended" : "live keys need \"panel\": true in the launch");
    return panel_->keys;
}

Debuggee& Debuggee::whenStill() {
    if (debugger_.isMoving()) throw UserError("the program is running: pause it first");
    return *this;
}

void Debuggee::expectStopped() {
    if (phase_ == Phase::configuring) throw UserError("the program starts after configurationDone");
    if (phase_ == Phase::terminated) throw UserError("the program has ended");
    whenStill();
}

void Debuggee::drive(debug::Debugger& /*debugger*/) {
    client_.event("continued", {{"threadId", kOnlyThread}, {"allThreadsContinued", true}});
}

/// In a box, so that its blank rows and edges show.
std::string Debuggee::screenOf(const runtime::Machine& machine) const {
    const std::string edge = fmt::format("+{:-<{}}+\n", "", screen::kColumns);
    std::string text = edge;
    for (const std::string& row : runtime::screenText(machine)) text += "|" + row + "|\n";
    return text + edge;
}

source::Loaded Debuggee::load() {
    if (!debugger_.isMoving()) expectStopped();
    return loadOrRefuse(launch_, environment_, client_);
}

void Debuggee::noteReload() {
    session_.say("The file has been read again.\n");
    sources_.readFile();
    if (!launch_.noDebug) breakpoints_.attach(session_, sources_);
}

void Debuggee::saveScreen(const std::string& file, const runtime::Machine& machine) {
    if (!environment_.usesDevices) return Host::saveScreen(file, machine);
    native::writeScreenshot(launch_.folder / file, machine);
}

std::unique_ptr<screen::Console> Debuggee::openConsole() {
    if (!environment_.usesDevices) return nullptr;
    if (!launch_.panel) return launch_.run.showing == native::Showing::headless ? nullptr : screen::openWindow();
    auto panel = std::make_unique<Panel>(client_);
    panel_ = panel.get();
    return panel;
}

runtime::Machine Debuggee::powerOn() {
    launch_.run.showing = console_ ? native::Showing::window : native::Showing::headless;
    if (!environment_.usesDevices) launch_.run.font = launch_.run.rom = "";
    return launch_.script ? launch_.script->switchedOn : native::powerOn(launch_.run);
}

debug::Options Debuggee::debugOptions() {
    return {.breaksAtEntry = !launch_.stopOnEntry,
            .limit = native::timeLimit(launch_.run),
            .onOutputs = [this](const runtime::Outputs& outputs) {
                const runtime::Machine& machine = session_.machine();
                if (!machine.printing.placed) client_.output("stdout", driver::transcriptAsText(machine, outputs));
            }};
}

/// What a program with placed text prints means nothing as a stream of lines.
void Debuggee::showScreen() {
    if (panel_ || !debugger_.machine().printing.placed) return;
    const std::string shown = screenOf(debugger_.machine());
    if (std::exchange(screenShown_, shown) != shown) client_.output("stdout", shown);
}

void Debuggee::arrive(const debug::Stop& stop, bool stopsAtErrors) {
    if (stop.reason == Reason::error && (!stopsAtErrors || launch_.noDebug)) return move(debug::Motion::resume);
    if (stop.reason == Reason::arrived && launch_.noDebug && launch_.script) return move(debug::Motion::resume);
    if (stop.reason == Reason::wantsKey || endsRun(stop)) showScreen();
    if (!endsRun(stop)) return announce();
    if (hasStoppedAtEnd_) return terminate();

    if (stop.report && stop.report->isError())
        client_.output("stderr", format(driver::diagnoseReport(session_.file().loaded(), debugger_.machine())));
    else
        client_.output("console", describeStop(stop) + '\n');
    launch_.stopAtEnd ? announce() : terminate();
}

void Debuggee::announce() {
    const debug::Stop& stop = debugger_.lastStop();
    hasStoppedAtEnd_ = endsRun(stop);
    if (!endsRun(stop)) say(debug::stopDetails(session_));
    if (stop.reason == Reason::wantsKey) say("Waiting for a key: enter :keys TEXT, then continue.\n");
    if (panel_) panel_->showAtOnce(debugger_.machine());
    client_.event("stopped", stoppedBody(stop, breakpoints_));
}

}  // namespace inkey::dap
