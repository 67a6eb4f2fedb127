#include "interpreter/golden/scripted_machine.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>
#include <utility>

#include "interpreter/golden/test_font.hpp"
#include "interpreter/runtime/io/keyboard.hpp"
#include "interpreter/runtime/view.hpp"
#include "interpreter/session/interrupt.hpp"
#include "interpreter/session/tapes.hpp"
#include "interpreter/session/unattended.hpp"

namespace inkey::golden {
namespace {

using runtime::Machine;
using runtime::Stop;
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

    /// A run is quicker with no observer.
    Observer* ifNeeded() { return counter_ || !std::is_same_v<const Goal, decltype(kNever)> ? this : nullptr; }

private:
    Goal& reached_;
    StatementCounter* counter_;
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

ScriptedMachine::ScriptedMachine(const Script& script, const tape::LoadedProgram& program, tape::TapeStore& tapes,
                                 StatementCounter* counter)
    : script_(script), program_(program), tapes_(tapes), counter_(counter) {
    restart();
}

void ScriptedMachine::restart() {
    machine_ = runtime::powerOn({.seed = script_.seed,
                                 .seedIsPinned = true,
                                 .limitTo48K = script_.limitTo48K,
                                 .promptsAnswerThemselves = script_.promptsAnswerThemselves,
                                 .abandon = &session::interruptFlag(),
                                 .font = testFont()});
    runtime::start(machine_, program_);
    if (counter_) counter_->follow(machine_);
}

template <typename Goal>
Halt ScriptedMachine::runUntil(Goal reached, Ticks limit) {
    GoalObserver observer(reached, counter_);
    machine_.giveUpAt = limit + script_.timeout;
    for (;;) {
        const Stop stop = runtime::run(machine_, std::min(machine_.clock.now + kSlice, limit), observer.ifNeeded());
        keep(runtime::takeOutputs(machine_));
        if (session::interruptFlag()) throw Interrupted{};
        if (wasGivenUp()) return Halt::timeout;
        if (stop == Stop::observer || reached(machine_)) return Halt::reached;
        if (stop == Stop::report) return Halt::report;
        if (stop == Stop::wantsKey) return Halt::wantsKey;
        if (stop == Stop::wantsTape)
            session::serveTape(machine_, tapes_);
        else if (machine_.clock.now >= limit)
            return Halt::timeout;
    }
}

template <typename Goal>
Halt ScriptedMachine::runUntil(Goal reached) {
    return runUntil(reached, machine_.clock.now + script_.timeout);
}

bool ScriptedMachine::wasGivenUp() const {
    return machine_.report && session::outcomeOfReport(machine_) == session::Outcome::limit;
}

Halt ScriptedMachine::press(const std::vector<screen::Key>& keys) {
    std::deque<screen::Key>& waiting = machine_.keyboard.script;
    waiting.assign(keys.begin(), keys.end());
    // The time allowed starts again with each key.
    while (!waiting.empty()) {
        const auto first = waiting.begin();
        if (const Halt halt = runUntil([&](const Machine&) { return waiting.begin() != first; });
            halt != Halt::reached)
            return halt;
    }
    return Halt::reached;
}

Halt ScriptedMachine::untilReady() {
    runtime::Keyboard& keyboard = machine_.keyboard;
    std::uint64_t looks = keyboard.looks;
    return runUntil([&](const Machine& machine) {
        if (std::exchange(looks, keyboard.looks) == keyboard.looks || keyboard.releaseAt) return false;
        // The key script counts this wait as its own, so checking the screen hardly delays the next key.
        if (!keyboard.lookingSince) keyboard.lookingSince = machine.clock.now;
        return machine.clock.now - *keyboard.lookingSince >= runtime::kLookBeforePress;
    });
}

Halt ScriptedMachine::untilShown(const Sought& sought) {
    if (shows(sought)) return Halt::reached;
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

Halt ScriptedMachine::untilReport() { return runUntil(kNever); }

Halt ScriptedMachine::untilTime(Ticks time) {
    const Halt halt = runUntil(kNever, time);
    if (halt == Halt::timeout) return wasGivenUp() ? halt : Halt::reached;
    runtime::idle(machine_, time);
    return halt;
}

Halt ScriptedMachine::untilFinished() {
    GoalObserver observer(kNever, counter_);
    ChangeWatch watch;
    Ticks lastChange = 0;
    const auto noteChange = [&](const runtime::Outputs&) {
        if (watch.hasChanged(machine_)) lastChange = machine_.clock.now;
    };
    machine_.giveUpAt = script_.timeout;
    switch (session::runUnattended(machine_, {tapes_, script_.timeout, noteChange, observer.ifNeeded()})) {
    case session::Outcome::report: return Halt::report;
    case session::Outcome::waiting: return Halt::wantsKey;
    case session::Outcome::limit:
        return machine_.clock.now - lastChange >= kStillness ? Halt::reached : Halt::timeout;
    case session::Outcome::interrupted: break;
    }
    throw Interrupted{};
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
    if (script_.kept.sounds) std::ranges::transform(outputs.tones, std::back_inserter(events_), soundLine);
    if (script_.kept.scrolled) keepRows("scrolled", outputs.scrolledOff);
    if (script_.kept.printer) keepRows("printer", outputs.printer);
}

std::vector<std::string> ScriptedMachine::takeEvents() {
    if (events_.size() > kMostEvents)
        throw std::length_error(fmt::format("a snapshot keeps at most {} sounds and rows", kMostEvents));
    // How the kinds interleave depends on where the slices fell, so each is kept together.
    std::ranges::stable_sort(
        events_, {}, [](const std::string& event) { return std::string_view(event).substr(0, event.find(' ')); });
    return std::exchange(events_, {});
}

}  // namespace inkey::golden
