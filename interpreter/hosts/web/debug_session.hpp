// The playground's run: a debugger with a live screen. Numbers that may be large are doubles, as in JavaScript.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "interpreter/hosts/web/line_heat.hpp"
#include "interpreter/hosts/web/live_screen.hpp"
#include "interpreter/hosts/web/play.hpp"
#include "interpreter/tools/debug/debugger.hpp"
#include "interpreter/tools/debug/inspect.hpp"

namespace inkey::web {

struct RunState {
    std::string phase;
    std::string remark;
    double moment = 0;
    double earliest = 0;
    double latest = 0;
    bool isInThePast = false;
    double seconds = 0;
};

struct Frame {
    std::string name;
    Statement statement;
};

struct Drawing {
    double moment = 0;  ///< Just before the cell was drawn.
    Statement statement;
};

struct Breakpoint {
    int at = 0;  ///< Where its row starts in the text.
    std::string condition;
};

/// The constructor, move(), evaluate() and play() throw driver::UserError.
class DebugSession {
public:
    DebugSession(const ProgramFile& file, std::uint16_t seed, const Shelf& shelf);

    LiveScreen& screen() { return screen_; }
    /// Does a little of the motion. Gives the milliseconds until the next call, or nothing once it has stopped.
    std::optional<int> advance();
    RunState state() const;

    void move(const std::string& motion);
    void seek(double moment);
    void pause();
    void dropFuture();

    /// Each gives one message for each point: why it could not be set, or nothing.
    std::vector<std::string> setBreakpoints(const std::vector<Breakpoint>& wanted);
    std::vector<std::string> setWatchpoints(const std::vector<std::string>& targets);

    std::vector<Frame> frames(std::size_t most) const;
    std::vector<debug::Shown> variables() const { return debug::variablesOf(machine()); }
    std::vector<debug::Shown> elements(const std::string& array, std::size_t most) const;
    std::string evaluate(const std::string& expression) const { return debugger_.evaluate(expression); }
    std::optional<Drawing> drawingOf(int row, int column) const;
    std::vector<Heat> heat() const { return heat_.lines(machine(), source_); }
    std::vector<std::string> takeWarnings() { return std::exchange(warnings_, {}); }
    /// Up to the present moment.
    Play play() const;

private:
    const runtime::Machine& machine() const { return debugger_.machine(); }
    void noteOutputs(const runtime::Outputs& outputs);
    const char* phase() const;
    std::string remark() const;

    Play start_;
    source::Loaded loaded_;
    RunningSource source_{loaded_.source};
    ShelfTapes tapes_;
    debug::Debugger debugger_;
    std::shared_ptr<const runtime::Code> firstCode_ = debugger_.machine().code;
    LiveScreen screen_{debugger_.driver()};
    LineHeat heat_;
    std::vector<std::string> warnings_;
    bool isLive_ = false;  ///< The last slice of the motion was played, and was not a search or a replay.
};

}  // namespace inkey::web
