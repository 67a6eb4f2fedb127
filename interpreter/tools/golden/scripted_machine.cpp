#include "interpreter/tools/golden/scripted_machine.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <utility>

#include "interpreter/runtime/view.hpp"
#include "interpreter/tools/golden/test_font.hpp"

namespace inkey::golden {
namespace {

using runtime::Machine;
using runtime::Ticks;

constexpr Ticks kSlice = 16 * runtime::kTicksPerSecond;
constexpr Ticks kStillness = 60 * runtime::kTicksPerSecond;

constexpr auto kNever = [](const Machine&) { return false; };

template <typename Goal>
class GoalObserver final : public runtime::Observer {
public:
    GoalObserver(Goal& reached, StatementCounter* counter) : reached_(reached), counter_(counter) {}

    bool stopBefore(Machine& machine) override {
        if (reached_(machine)) return true;
        if (counter_) counter_->count(machine);
        return false;
    }

    /// Machine code may never come to another statement, so it is checked once a frame.
    bool followsMachineCode() const override { return !std::is_same_v<const Goal, decltype(kNever)>; }
    bool stopBeforeInstruction(Machine& machine) override {
        const Ticks frame = machine.clock.now / runtime::kTicksPerFrame;
        return std::exchange(frameChecked_, frame) != frame && reached_(machine);
    }

    /// A run is quicker with no observer.
    Observer* ifNeeded() { return counter_ || !std::is_same_v<const Goal, decltype(kNever)> ? this : nullptr; }

private:
    Goal& reached_;
    StatementCounter* counter_;
    Ticks frameChecked_ = 0;
};

/// Tells whether the screen differs from when it was last asked.
class ChangeWatch {
public:
    bool hasChanged(const Machine& machine) {
        const screen::DisplayView now = machine.memory.display();
        if (seen_ && std::memcmp(now.data(), seen_->data(), now.size()) == 0) return false;
        std::ranges::copy(now, seen_.emplace().begin());
        return true;
    }

private:
    std::optional<screen::Display> seen_;
};

bool cannotDraw(const Machine& machine) {
    using enum syntax::Command;
    if (machine.instructions != 0) return false;
    const syntax::Command last = (*machine.code)[machine.current].command;
    return last == let || last == ifThen || last == next || last == goTo || last == goSub || last == returnFromSub;
}

bool isShown(const Sought& sought, screen::DisplayView display, const screen::CellReader& reader) {
    std::string codes(screen::kCells, ' ');
    for (int at = 0; at < screen::kCells; ++at)
        if (const auto glyph = screen::glyphAt(display, at / screen::kColumns, at % screen::kColumns);
            glyph != screen::Glyph{})
            codes[at] = static_cast<char>(reader.read(glyph).code);
    if (sought.cell) return codes.compare(*sought.cell, sought.codes.size(), sought.codes) == 0;
    return codes.find(sought.codes) != std::string::npos;
}

std::string soundLine(const screen::Tone& tone) {
    return tone.hertz == 0 ? "sound click" : fmt::format("sound {:.1f} Hz for {:.2f} s", tone.hertz, tone.seconds);
}

}  // namespace

ScriptedMachine::ScriptedMachine(const Script& script, const TestSetup& setup)
    : script_(script), setup_(setup), tapes_(setup.tapes) {
    restart();
}

void ScriptedMachine::restart() {
    machine_ = runtime::powerOn({.seed = script_.seed,
                                 .seedIsPinned = true,
                                 .limitTo48K = script_.limitTo48K,
                                 .promptsAnswerThemselves = script_.promptsAnswerThemselves,
                                 .font = testFont(),
                                 .rom = setup_.rom});
    chipNotes_ = {};
    runtime::start(machine_, setup_.loaded.program);
    if (setup_.counter) setup_.counter->follow(machine_);
}

driver::Driver ScriptedMachine::driverUntil(Ticks limit, runtime::Observer* observer) {
    return {machine_,
            {.serveTape = driver::tapesFrom(tapes_),
             .limit = limit,
             .observer = observer,
             .onOutputs = [this](const runtime::Outputs& outputs) {
                 if (setup_.isInterrupted && setup_.isInterrupted()) throw Interrupted{};
                 keep(outputs);
             }}};
}

template <typename Goal>
Status ScriptedMachine::runUntil(Goal reached, Ticks limit) {
    GoalObserver observer(reached, setup_.counter);
    driver::Driver driver = driverUntil(limit, observer.ifNeeded());
    Status status = Status::running;
    while (status == Status::running) {
        status = driver.advance(machine_.clock.now + kSlice);
        if (status != Status::observer && reached(machine_)) status = Status::observer;
    }
    return status;
}

template <typename Goal>
Status ScriptedMachine::runUntil(Goal reached) {
    return runUntil(reached, machine_.clock.now + script_.timeout);
}

Status ScriptedMachine::press(const std::vector<screen::Key>& keys) {
    addScriptedKeys(machine_, {keys.begin(), keys.end()});
    // The time allowed starts again with each key.
    while (const std::size_t left = scriptedKeys(machine_).size()) {
        const Status status =
            runUntil([left](const Machine& machine) { return scriptedKeys(machine).size() != left; });
        if (status != Status::observer) return status;
    }
    return Status::observer;
}

Status ScriptedMachine::untilReady() {
    std::uint64_t looks = machine_.keyboard.looks;
    return runUntil([&](const Machine& machine) {
        const bool hasPolled = std::exchange(looks, machine.keyboard.looks) != machine.keyboard.looks;
        return hasPolled && notePoll(machine_) == runtime::KeyNeed::now;
    });
}

Status ScriptedMachine::untilShown(const Sought& sought) {
    if (shows(sought)) return Status::observer;
    ChangeWatch watch;
    screen::CharacterSet characters;
    screen::CellReader reader(characters);
    return runUntil([&](const Machine& machine) {
        if ((!machine.report && cannotDraw(machine)) || !watch.hasChanged(machine)) return false;
        if (const auto now = runtime::charactersOf(machine); now != characters)
            reader = screen::CellReader(characters = now);
        return isShown(sought, machine.memory.display(), reader);
    });
}

Status ScriptedMachine::untilReport() { return runUntil(kNever); }

Status ScriptedMachine::untilWorkedOut() {
    // Machine code need never return.
    const auto isWorkedOut = [](const Machine& machine) {
        return !machine.evaluation.isPaused || machine.machineCode.isRunning();
    };
    return isWorkedOut(machine_) ? Status::observer : runUntil(isWorkedOut);
}

void ScriptedMachine::untilTime(Ticks time) {
    if (runUntil(kNever, time) != Status::limit) runtime::idle(machine_, time);
}

Status ScriptedMachine::untilFinished() {
    GoalObserver observer(kNever, setup_.counter);
    ChangeWatch watch;
    Ticks lastChange = 0;
    const Status status = driverUntil(script_.timeout, observer.ifNeeded()).runUnattended([&] {
        if (watch.hasChanged(machine_)) lastChange = machine_.clock.now;
        return false;
    });
    return status == Status::limit && machine_.clock.now - lastChange >= kStillness ? Status::observer : status;
}

bool ScriptedMachine::shows(const Sought& sought) const {
    return isShown(sought, machine_.memory.display(), screen::CellReader(runtime::charactersOf(machine_)));
}

void ScriptedMachine::keep(const runtime::Outputs& outputs) {
    if (events_.size() > kMostEvents) return;
    const auto keepRows = [&](std::string_view kind, const std::vector<runtime::Row>& rows) {
        if (rows.empty()) return;
        const screen::CellReader reader(runtime::charactersOf(machine_));
        for (const runtime::Row& row : rows)
            events_.push_back(fmt::format("{} |{}|", kind, runtime::rowText(row, reader)));
    };
    if (script_.kept.sounds)
        forEachInOrder(outputs.sound(), [this](const auto& event) {
            if constexpr (std::is_same_v<decltype(event), const screen::Tone&>)
                events_.push_back(soundLine(event));
            else
                chipNotes_.add(event, events_);
        });
    if (script_.kept.scrolled) keepRows("scrolled", outputs.scrolledOff);
    if (script_.kept.printer) keepRows("printer", outputs.printer);
}

std::vector<std::string> ScriptedMachine::takeEvents() {
    if (events_.size() > kMostEvents)
        throw std::length_error(fmt::format("a snapshot keeps at most {} sounds and rows", kMostEvents));
    chipNotes_.addStillSounding(events_);
    // How the kinds interleave depends on where the slices fell, so each is kept together.
    std::ranges::stable_sort(
        events_, {}, [](const std::string& event) { return std::string_view(event).substr(0, event.find(' ')); });
    return std::exchange(events_, {});
}

}  // namespace inkey::golden
