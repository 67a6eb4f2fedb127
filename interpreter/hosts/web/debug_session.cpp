#include "interpreter/hosts/web/debug_session.hpp"

#include <algorithm>
#include <utility>

#include "interpreter/driver/describe.hpp"

namespace inkey::web {
namespace {

/// How long going back or replaying may keep the page from its other work.
constexpr std::chrono::milliseconds kLongestTurn{20};
constexpr std::size_t kLongestLog = 1 << 20;

}  // namespace

std::shared_ptr<DebugSession> startDebugging(const ProgramFile& file, std::uint16_t seed, const Shelf& shelf,
                                             bool breaksAtEntry) {
    return std::make_shared<DebugSession>(file, load(file), runtime::powerOn(repeatableSettings(seed)), shelf,
                                          Play{file, seed, shelf.tapes()}, breaksAtEntry);
}

std::shared_ptr<DebugSession> startAtSnapshot(const ProgramFile& file, const std::string& name, std::uint16_t seed,
                                              const Shelf& shelf) {
    const ProgramFile snapshot = programNamed(file, name);
    tape::LoadedProgram saved = load(snapshot).program;
    source::Loaded loaded = load(file);
    if (syntax::toMemory(saved.program) != syntax::toMemory(loaded.program.program))
        throw debug::UserError(name + " holds another program");
    // The text's lines know their rows, and a reload writes only the parts that have changed since.
    saved.program = std::move(loaded.program.program);
    saved.preload = std::move(loaded.program.preload);
    loaded.program = std::move(saved);
    return std::make_shared<DebugSession>(file, std::move(loaded), runtime::powerOn(repeatableSettings(seed)),
                                          shelf, Play{snapshot, seed, shelf.tapes()});
}

DebugSession::DebugSession(const ProgramFile& file, source::Loaded loaded, runtime::Machine machine,
                           const Shelf& shelf, std::optional<Play> start, bool breaksAtEntry)
    : start_(std::move(start)),
      edited_(file),
      folder_(file),
      tapes_(shelf, &folder_),
      session_(
          std::move(loaded), std::move(machine), tapes_, *this,
          {.breaksAtEntry = breaksAtEntry, .onStatement = std::bind_front(&DebugSession::noteStatement, this)}) {}

void DebugSession::noteReload() {
    offsets_ = TextOffsets(session_.file().map().text(), session_.file().map());
    ++reloads_;
}

void DebugSession::noteStatement(const runtime::Machine& running) {
    if (!debugger_.isInThePast()) heat_.noteStatement(running);
}

void DebugSession::say(std::string_view lines) {
    log_ += lines;
    if (log_.size() > 2 * kLongestLog) log_.erase(0, log_.find('\n', kLongestLog) + 1);
}

source::Loaded DebugSession::load() {
    source::Loaded loaded = web::load(edited_);
    pause();
    return loaded;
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
            .seconds = runtime::toSeconds(machine().clock.now),
            .isInMachineCode = !debugger_.isMoving() && session_.stack(0, 1).front().instruction.has_value(),
            .reloads = reloads_};
}

Phase DebugSession::phase() const {
    if (debugger_.isMoving())
        return !isLive_ ? Phase::seeking : runtime::awaitsKey(machine()) ? Phase::waiting : Phase::running;
    if (machine().report) return Phase::ended;
    return debugger_.lastStop().reason == debug::Reason::error ? Phase::failed : Phase::paused;
}

std::string DebugSession::remark() const {
    const debug::Stop& stop = debugger_.lastStop();
    if (const auto& report = stop.report ? stop.report : machine().report) return driver::reportLine(*report);
    const std::string details = debug::stopDetails(session_);
    return details.empty() && !stop.breakpoints.empty() ? "at a breakpoint" : details.substr(0, details.find('\n'));
}

template <typename Wish, typename Make>
std::vector<std::string> DebugSession::replace(std::vector<int>& ids, const std::vector<Wish>& wishes,
                                               const Make& make) {
    for (const int id : std::exchange(ids, {})) debugger_.removeBreakpoint(id);
    std::vector<std::string> faults(wishes.size());
    for (std::size_t at = 0; at < wishes.size(); ++at) {
        try {
            ids.push_back(debugger_.setBreakpoint(make(newBreakpointId(), wishes[at])).id);
        } catch (const debug::UserError& error) {
            faults[at] = error.what();
        }
    }
    return faults;
}

runtime::Place DebugSession::placeAt(const std::string& file, int at) const {
    const std::optional<std::size_t> offset = offsets_.bytesOf(file, at);
    if (!offset) throw debug::UserError("this run has no BASIC from " + file);
    return debug::statementIn(session_.file().statements(), session_.file().map().text(), *offset).place;
}

std::vector<std::string> DebugSession::setBreakpoints(const std::vector<Breakpoint>& wanted) {
    return replace(breakpointIds_, wanted, [&](int id, const Breakpoint& wish) {
        return debug::Breakpoint{id, placeAt(wish.file, wish.at), wish.condition};
    });
}

std::vector<std::string> DebugSession::setWatchpoints(const std::vector<std::string>& targets) {
    return replace(watchpointIds_, targets, [](int id, const std::string& target) {
        return debug::Breakpoint{id, debug::Watchpoint{target}};
    });
}

Statement DebugSession::statementOf(runtime::Index step) const {
    const runtime::Code& code = session_.code();
    if (step >= code.end()) return {};
    Statement statement{session_.nameOf(code[step].place), session_.file().textOf(code, step)};
    if (const auto range = session_.file().rangeOf(code, step)) statement.span = offsets_.spanOf(*range);
    return statement;
}

std::vector<StackFrame> DebugSession::stack(std::size_t most) const {
    std::vector<StackFrame> frames;
    for (const auto& [name, step, instruction] : session_.stack(0, most))
        frames.push_back({instruction ? std::to_string(*instruction) + ": " + name : name, statementOf(step)});
    return frames;
}

std::vector<debug::Shown> DebugSession::elements(const std::string& array, std::size_t most) const {
    return debug::showElements(machine(), array, 0, most);
}

std::optional<Drawing> DebugSession::drawingOf(int row, int column) const {
    const runtime::DrawnBy& drawn = machine().drawnBy.at(row * screen::kColumns + column);
    if (drawn.statementCount == 0) return std::nullopt;
    Drawing drawing{static_cast<double>(debug::momentBefore(drawn)),
                    statementOf(session_.code().find(drawn.place))};
    drawing.statement.place = session_.nameOf(drawn.place);
    return drawing;
}

std::optional<int> DebugSession::addressOfGraphic(const Bytes& rows) const {
    constexpr int kUdgAddress = 23675;
    constexpr int kUdgs = 21;
    constexpr int kCharacters = 96;
    constexpr int kRows = screen::kCellSize;
    const runtime::Memory memory = debug::memoryOf(machine());
    std::vector<int> found;
    const auto search = [&](int first, int count) {
        const int end = std::min<int>(first + count * kRows, tape::kMemorySize - kRows + 1);
        for (int at = first; first >= static_cast<int>(tape::kProgramStart) && at < end; at += kRows) {
            std::string there;
            for (int row = 0; row < kRows; ++row) there += static_cast<char>(memory.byte(at + row));
            if (there == rows.data) found.push_back(at);
        }
    };
    search(memory.word(kUdgAddress), kUdgs);
    search(memory.word(tape::kCharsAddress) + ' ' * kRows, kCharacters);
    return found.size() == 1 ? std::optional(found[0]) : std::nullopt;
}

Play DebugSession::play() const {
    const std::optional<std::vector<driver::Input>> inputs = debugger_.inputs();
    if (!inputs || !start_ || reloads_ > 0)
        throw debug::UserError(
            "This play cannot be repeated: it has been changed by the debugger, began as a test, or is too long to "
            "remember. Run the program again, and play it to this point.");
    Play play = *start_;
    for (const auto& [kind, code, at] : *inputs)
        play.inputs.push_back({static_cast<int>(kind), code, static_cast<double>(at)});
    // Running off the last line takes no time, so a replay must go just beyond it.
    play.end = static_cast<double>(machine().clock.now + (machine().report ? 1 : 0));
    return play;
}

}  // namespace inkey::web
