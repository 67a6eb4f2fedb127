// The playground's run: a session with a live screen. Numbers that may be large are doubles, as in JavaScript.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "interpreter/hosts/web/line_heat.hpp"
#include "interpreter/hosts/web/live_screen.hpp"
#include "interpreter/hosts/web/phase.hpp"
#include "interpreter/hosts/web/play.hpp"
#include "interpreter/tools/debug/views.hpp"

namespace inkey::web {

struct RunState {
    Phase phase = Phase::paused;
    std::string remark;  ///< Why it stopped, if there is something to say.
    double moment = 0;
    double earliest = 0;
    double latest = 0;
    bool isInThePast = false;
    double seconds = 0;
    bool isInMachineCode = false;
    int reloads = 0;  ///< After each, spans are of the text that edit() last gave.
};

struct Statement {
    std::string place;
    std::string listing;
    std::optional<Span> span;  ///< Nothing for one that came with a LOAD, a MERGE or a POKE.
};

struct StackFrame {
    std::string name;
    Statement statement;
};

struct Drawing {
    double moment = 0;  ///< Just before the cell was drawn.
    Statement statement;
};

struct Breakpoint {
    std::string file;
    int at = 0;  ///< Where its row starts.
    std::string condition;
};

/// obey(), jump(), evaluate() and play() throw driver::UserError.
class DebugSession final : private debug::Host {
public:
    /// On a machine that has been switched on. With no `start`, no test can be made of this run.
    DebugSession(const ProgramFile& file, source::Loaded loaded, runtime::Machine machine, const Shelf& shelf,
                 std::optional<Play> start = {}, bool breaksAtEntry = true);

    debug::Debugger& debugger() { return debugger_; }
    LiveScreen& screen() { return screen_; }
    /// Does a little of the motion. Gives the milliseconds until the next call, or nothing once it has stopped.
    std::optional<int> advance();
    RunState state() const;

    /// Any command of the debugger's prompt. Gives its answer, and leaves a motion to advance().
    std::string obey(const std::string& line) { return session_.answerTo(line); }
    /// What `reload` is to read.
    void edit(const ProgramFile& file) { edited_ = file; }
    /// Makes the statement there the next.
    void jump(const std::string& file, int at) { session_.jump(placeAt(file, at)); }
    void seek(double moment);
    void pause();
    void dropFuture();

    /// Each replaces those that it set before, and gives one message for each: why it could not be set, or nothing.
    std::vector<std::string> setBreakpoints(const std::vector<Breakpoint>& wanted);
    std::vector<std::string> setWatchpoints(const std::vector<std::string>& targets);

    std::vector<StackFrame> stack(std::size_t most) const;
    std::vector<debug::Shown> variables() const { return debug::showVariables(machine()); }
    std::vector<debug::Shown> elements(const std::string& array, std::size_t most) const;
    std::string evaluate(const std::string& expression) const {
        return debug::evaluate(machine(), expression).value;
    }
    std::optional<Drawing> drawingOf(int row, int column) const;
    /// Of the one UDG, or character of a font in RAM, that has these eight bytes.
    std::optional<int> addressOfGraphic(const Bytes& rows) const;
    std::vector<Heat> heat() const { return heat_.lines(machine(), session_.file().map(), offsets_); }
    std::vector<std::string> takeWarnings() { return std::exchange(warnings_, {}); }
    /// The last of what `log` and `trace` have said.
    std::string takeLog() { return std::exchange(log_, {}); }
    /// Up to the present moment.
    Play play() const;

private:
    void say(std::string_view lines) override;
    void warn(std::string_view lines) override { warnings_.emplace_back(lines); }
    void drive(debug::Debugger& /*debugger*/) override {}
    source::Loaded load() override;
    bool isEditor() const override { return true; }
    void expectStopped() override { pause(); }
    void showStop(std::string_view /*lines*/) override {}
    void noteChange() override { heat_ = {}; }
    void noteReload() override;

    const runtime::Machine& machine() const { return session_.machine(); }
    void noteStatement(const runtime::Machine& running);
    template <typename Wish, typename Make>
    std::vector<std::string> replace(std::vector<int>& ids, const std::vector<Wish>& wishes, const Make& make);
    runtime::Place placeAt(const std::string& file, int at) const;
    Statement statementOf(runtime::Index step) const;
    Phase phase() const;
    std::string remark() const;

    std::optional<Play> start_;
    ProgramFile edited_;
    FolderTapes folder_;
    ShelfTapes tapes_;
    debug::Session session_;
    debug::Debugger& debugger_ = session_.debugger();
    TextOffsets offsets_{session_.file().map().text(), session_.file().map()};
    LiveScreen screen_{debugger_.driver()};
    LineHeat heat_;
    std::vector<int> breakpointIds_;
    std::vector<int> watchpointIds_;
    std::vector<std::string> warnings_;
    std::string log_;
    int reloads_ = 0;
    bool isLive_ = false;  ///< The last slice of the motion was played, and was not a search or a replay.
};

/// Both throw driver::UserError.
std::shared_ptr<DebugSession> startDebugging(const ProgramFile& file, std::uint16_t seed, const Shelf& shelf,
                                             bool breaksAtEntry);
/// Goes on from where one of the files, a snapshot, was taken. It must hold the very program that the text does.
std::shared_ptr<DebugSession> startAtSnapshot(const ProgramFile& file, const std::string& name, std::uint16_t seed,
                                              const Shelf& shelf);

}  // namespace inkey::web
