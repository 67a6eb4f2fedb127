#include "interpreter/hosts/web/debug_session.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "interpreter/driver/describe.hpp"
#include "interpreter/driver/messages.hpp"
#include "interpreter/runtime/code.hpp"

namespace inkey::web {
namespace {

using debug::Motion;

/// How long going back or replaying may keep the page from its other work.
constexpr std::chrono::milliseconds kLongestTurn{20};

constexpr std::array<driver::Named<Motion>, 7> kMotionNames{{{"step", Motion::step},
                                                             {"next", Motion::next},
                                                             {"finish", Motion::finish},
                                                             {"resume", Motion::resume},
                                                             {"back", Motion::back},
                                                             {"reverseNext", Motion::reverseNext},
                                                             {"reverseResume", Motion::reverseResume}}};

/// `add` is given each wish, and the id for it.
template <typename Wish, typename Add>
std::vector<std::string> faultsOfAdding(const std::vector<Wish>& wishes, const Add& add) {
    std::vector<std::string> faults;
    for (const Wish& wish : wishes) {
        try {
            add(wish, static_cast<int>(faults.size()) + 1);
            faults.emplace_back();
        } catch (const debug::UserError& error) {
            faults.emplace_back(error.what());
        }
    }
    return faults;
}

}  // namespace

DebugSession::DebugSession(const ProgramFile& file, std::uint16_t seed, const Shelf& shelf)
    : start_{file, seed, shelf.tapes()},
      loaded_(load(file)),
      tapes_(shelf),
      debugger_(startedMachine(loaded_, repeatableSettings(seed)), tapes_,
                {.attended = true, .onOutputs = std::bind_front(&DebugSession::noteOutputs, this)}) {
    debugger_.setTrace([this](const runtime::Machine& running) {
        if (!debugger_.isInThePast()) heat_.noteStatement(running);
    });
}

std::optional<int> DebugSession::advance() {
    const live::RealTime until = now() + kLongestTurn;
    std::optional<live::LiveRun::Wait> wait;
    while (debugger_.isMoving() && !wait && now() < until) {
        isLive_ = false;
        debugger_.advanceBy([&] {
            isLive_ = true;
            screen_.takeEvents();
            const live::LiveRun::Turn turn = screen_.run();
            heat_.noteTime(machine());
            wait = turn.wait;
            return turn.status;
        });
    }
    if (debugger_.isMoving()) return wait ? static_cast<int>(wait->count()) : 0;
    isLive_ = false;
    // A note that is held would sound for as long as the program stands still.
    if (!machine().report) screen_.live().restart();
    screen_.live().hold();
    return std::nullopt;
}

void DebugSession::move(const std::string& motion) {
    pause();
    debugger_.begin(valueNamed(motion, kMotionNames).value());
}

void DebugSession::seek(double moment) {
    if (isLive_) pause();
    debugger_.beginSeek(std::max(static_cast<debug::Moment>(moment), debugger_.earliest()));
}

void DebugSession::pause() {
    // The time that the program has been waiting must reach its clock now, and not after a journey.
    if (std::exchange(isLive_, false))
        debugger_.advanceBy([this] {
            screen_.takeEvents();
            return driver::Status::running;
        });
    debugger_.pause();
}

void DebugSession::dropFuture() {
    debugger_.dropFuture();
    heat_ = {};
}

RunState DebugSession::state() const {
    return {.phase = phase(),
            .remark = debugger_.isMoving() ? "" : remark(),
            .moment = static_cast<double>(debugger_.now()),
            .earliest = static_cast<double>(debugger_.earliest()),
            .latest = static_cast<double>(debugger_.latest()),
            .isInThePast = debugger_.isInThePast(),
            .seconds = runtime::toSeconds(machine().clock.now)};
}

const char* DebugSession::phase() const {
    if (debugger_.isMoving()) return !isLive_ ? "seeking" : runtime::awaitsKey(machine()) ? "waiting" : "running";
    if (machine().report) return "ended";
    return debugger_.lastStop().reason == debug::Reason::error ? "failed" : "paused";
}

std::string DebugSession::remark() const {
    const debug::Stop& stop = debugger_.lastStop();
    if (const auto& report = stop.report ? stop.report : machine().report) return driver::reportLine(*report);
    if (!stop.note.empty()) return stop.note;
    if (stop.changes.empty()) return stop.breakpoints.empty() ? "" : "at a breakpoint";
    const debug::Change& change = stop.changes.front();
    return fmt::format("{} changes from {} to {} at {}", change.name, change.before, change.after,
                       debug::describe(change.by));
}

std::vector<std::string> DebugSession::setBreakpoints(const std::vector<Breakpoint>& wanted) {
    std::vector<debug::Breakpoint> points;
    std::vector<std::string> faults = faultsOfAdding(wanted, [&](const Breakpoint& wish, int id) {
        const debug::Breakpoint point{id, source_.placeFrom(*firstCode_, wish.at), wish.condition};
        debugger_.check(point);
        points.push_back(point);
    });
    debugger_.setBreakpoints(points);
    return faults;
}

std::vector<std::string> DebugSession::setWatchpoints(const std::vector<std::string>& targets) {
    std::vector<debug::Watchpoint> points;
    std::vector<std::string> faults = faultsOfAdding(targets, [&](const std::string& target, int id) {
        const debug::Watchpoint point{-id, target};
        debugger_.check(point);
        points.push_back(point);
    });
    debugger_.setWatchpoints(points);
    return faults;
}

std::vector<Frame> DebugSession::frames(std::size_t most) const {
    std::vector<Frame> frames;
    for (const debug::Frame& frame : debug::framesOf(machine(), 0, most))
        frames.push_back({frame.name, source_.statementOf(machine(), frame.step)});
    return frames;
}

std::vector<debug::Shown> DebugSession::elements(const std::string& array, std::size_t most) const {
    return debug::elementsOf(machine(), array, 0, most);
}

std::optional<Drawing> DebugSession::drawingOf(int row, int column) const {
    const runtime::DrawnBy& drawn = machine().drawnBy.at(row * screen::kColumns + column);
    if (drawn.statementCount == 0) return std::nullopt;
    Drawing drawing{static_cast<double>(drawn.statementCount - 1),
                    source_.statementOf(machine(), machine().code->find(drawn.place))};
    drawing.statement.place = debug::describe(drawn.place);
    return drawing;
}

Play DebugSession::play() const {
    const std::optional<std::vector<driver::Input>> inputs = debugger_.inputs();
    if (!inputs) throw debug::UserError("This play is too long to make a test of: its start has been forgotten.");
    Play play = start_;
    for (const auto& [kind, code, at] : *inputs)
        play.inputs.push_back({static_cast<int>(kind), code, static_cast<double>(at)});
    // Running off the last line takes no time, so a replay must go just beyond it.
    play.end = static_cast<double>(machine().clock.now + (machine().report ? 1 : 0));
    return play;
}

void DebugSession::noteOutputs(const runtime::Outputs& outputs) {
    for (const runtime::Warning& warning : outputs.warnings)
        warnings_.push_back(format(driver::diagnoseWarning(loaded_, machine(), warning)));
}

}  // namespace inkey::web
