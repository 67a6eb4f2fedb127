#include "interpreter/tools/golden/scripted_machine.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "interpreter/driver/messages.hpp"
#include "interpreter/driver/screen_watch.hpp"
#include "interpreter/runtime/machine_code/compiled.hpp"
#include "interpreter/runtime/view.hpp"
#include "interpreter/tools/golden/script_expressions.hpp"
#include "interpreter/tools/golden/snapshot.hpp"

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
    GoalObserver(Goal& reached, const TestSetup& setup)
        : reached_(reached),
          counter_(setup.counter),
          other_(setup.observer),
          isCompiled_(setup.loaded.program.compiled != nullptr) {}

    bool stopBefore(Machine& machine) override {
        if (reached_(machine)) return true;
        if (counter_) counter_->count(machine);
        if (other_) other_->stopBefore(machine);
        return false;
    }

    /// Machine code may never come to another statement, so it is checked once a frame. Compiled code has its
    /// statements.
    bool followsMachineCode() const override {
        return !isCompiled_ && !std::is_same_v<const Goal, decltype(kNever)>;
    }
    bool stopBeforeInstruction(Machine& machine) override {
        const Ticks frame = machine.clock.now / runtime::kTicksPerFrame;
        return std::exchange(frameChecked_, frame) != frame && reached_(machine);
    }

    /// A run is quicker with no observer.
    Observer* ifNeeded() {
        return counter_ || other_ || !std::is_same_v<const Goal, decltype(kNever)> ? this : nullptr;
    }

private:
    Goal& reached_;
    StatementCounter* counter_;
    Observer* other_;
    bool isCompiled_;
    Ticks frameChecked_ = 0;
};

bool cannotDraw(const Machine& machine) {
    return machine.instructions == 0 &&
           factsOf((*machine.code)[machine.current].command).effect == syntax::Effect::none;
}

/// Where the screen's text goes on after `spaces`, if those are where a word was taken down to the next row.
std::optional<std::size_t> afterWordWrap(std::string_view codes, std::size_t at, std::size_t spaces) {
    const std::size_t nextRow = (at + screen::kColumns - 1) / screen::kColumns * screen::kColumns;
    if (spaces == 0 || codes.find_first_not_of(' ', at) != nextRow) return std::nullopt;
    const std::size_t word = std::min(codes.find(' ', nextRow), codes.size()) - nextRow;
    return nextRow - at < spaces + word ? std::optional(nextRow) : std::nullopt;
}

bool isShownAt(std::string_view codes, std::size_t at, std::string_view text, bool wrapsWords) {
    for (std::size_t matched = 0; matched < text.size();) {
        const std::size_t spaces = std::min(text.find_first_not_of(' ', matched), text.size()) - matched;
        if (const auto next = afterWordWrap(codes, at, wrapsWords && matched > 0 ? spaces : 0)) {
            at = *next;
            matched += spaces;
        } else if (at == codes.size() || codes[at++] != text[matched++]) {
            return false;
        }
    }
    return true;
}

bool isShown(const Sought& sought, const Machine& machine, const screen::CellReader& reader) {
    const screen::DisplayView display = machine.memory.display();
    std::string codes(screen::kCells, ' ');
    for (int at = 0; at < screen::kCells; ++at)
        if (const auto glyph = screen::glyphAt(display, at / screen::kColumns, at % screen::kColumns);
            glyph != screen::Glyph{})
            codes[at] = static_cast<char>(reader.read(glyph).code);
    const bool wrapsWords = machine.code->program().dialect == syntax::Dialect::microsoft;
    if (sought.cell) return isShownAt(codes, *sought.cell, sought.codes, wrapsWords);
    for (std::size_t at = 0; (at = codes.find(sought.codes.substr(0, 1), at)) < codes.size(); ++at)
        if (isShownAt(codes, at, sought.codes, wrapsWords)) return true;
    return false;
}

/// Reads the screen only when it has changed.
class TextFinder {
public:
    explicit TextFinder(const Sought& sought) : sought_(sought) {}

    bool operator()(const Machine& machine) {
        if ((!machine.report && cannotDraw(machine)) || !changes_.hasChanged(machine)) return false;
        if (const auto now = runtime::charactersOf(machine); now != characters_)
            reader_ = screen::CellReader(characters_ = now);
        return isShown(sought_, machine, reader_);
    }

private:
    const Sought& sought_;
    driver::ScreenWatch changes_;
    screen::CharacterSet characters_;
    screen::CellReader reader_{characters_};
};

std::string soundLine(const screen::Tone& tone) {
    return tone.hertz == 0 ? "sound click" : fmt::format("sound {:.1f} Hz for {:.2f} s", tone.hertz, tone.seconds);
}

}  // namespace

void Deed::operator()(Machine& machine) const {
    switch (kind) {
    case Kind::input:
        return driver::apply(machine,
                             {static_cast<driver::Input::Kind>(text[0]), static_cast<std::uint8_t>(text[1])});
    case Kind::keys: return addScriptedKeys(machine, {text.begin(), text.end()});
    case Kind::poll: return void(notePoll(machine));
    case Kind::assignment: return carryOutAssignment(machine, text, names);
    }
}

Machine powerOn(const Script& script, const TestSetup& setup) {
    return runtime::powerOn({.seed = script.seed,
                             .seedIsPinned = true,
                             .limitTo48K = script.limitTo48K,
                             .promptsAnswerThemselves = script.promptsAnswerThemselves,
                             .font = setup.font,
                             .rom = setup.rom});
}

bool shows(const Machine& machine, const Sought& sought) {
    return isShown(sought, machine, screen::CellReader(runtime::charactersOf(machine)));
}

ScriptedMachine::ScriptedMachine(const Script& script, const TestSetup& setup)
    : script_(script), setup_(setup), position_{.tapes = tape::MemoryTapes(setup.tapes)} {
    restart();
}

void ScriptedMachine::restart() {
    machine_ = powerOn(script_, setup_);
    chipNotes_ = {};
    runtime::start(machine_, setup_.loaded.program);
    if (setup_.counter) setup_.counter->follow(machine_);
    if (setup_.witness) setup_.witness->noteStart(machine_);
}

void ScriptedMachine::perform(const Deed& deed) {
    if (setup_.witness) setup_.witness->noteDeed(machine_, deed);
    deed(machine_);
}

void ScriptedMachine::give(driver::Input::Kind kind, const std::vector<screen::Key>& keys) {
    for (const screen::Key key : keys)
        perform({Deed::Kind::input, {static_cast<char>(kind), static_cast<char>(key)}});
}

driver::Driver ScriptedMachine::driverUntil(Ticks limit, runtime::Observer* observer) {
    return {machine_,
            {.serveTape =
                 [this](Machine& machine) {
                     driver::tapesFrom(position_.tapes)(machine);
                     if (setup_.witness) setup_.witness->noteTapeServed(machine);
                 },
             .limit = limit,
             .observer = observer,
             .onOutputs =
                 [this](const runtime::Outputs& outputs) {
                     if (setup_.isInterrupted && setup_.isInterrupted()) throw Interrupted{};
                     if (setup_.keepsEvents) keep(outputs);
                     for (const runtime::Warning& warning : outputs.warnings)
                         if (setup_.onWarning)
                             setup_.onWarning(driver::diagnoseWarning(setup_.loaded, machine_, warning));
                 },
             .onFrame = setup_.witness ? setup_.witness->onFrame : nullptr}};
}

template <typename Goal>
Status ScriptedMachine::runUntil(Goal reached, std::optional<Ticks> limit) {
    GoalObserver observer(reached, setup_);
    driver::Driver driver = driverUntil(limit.value_or(machine_.clock.now + script_.timeout), observer.ifNeeded());
    Status status = Status::running;
    while (status == Status::running) {
        const std::uint64_t statements = machine_.statements;
        status = driver.advance(machine_.clock.now + kSlice);
        // A slice of compiled code ends in the middle of a statement, which will soon be over unless it is endless.
        const bool isMidway =
            machine_.machineCode.compiled && status == Status::running && machine_.statements != statements;
        if (status != Status::observer && !isMidway && reached(machine_)) status = Status::observer;
    }
    return status;
}

Status ScriptedMachine::press(const std::vector<screen::Key>& keys) {
    perform({Deed::Kind::keys, {keys.begin(), keys.end()}});
    // The time allowed starts again with each key.
    while (const std::size_t left = scriptedKeys(machine_).size()) {
        const Status status =
            runUntil([left](const Machine& machine) { return scriptedKeys(machine).size() != left; });
        if (status != Status::observer) return status;
    }
    return Status::observer;
}

bool ScriptedMachine::hasBecomeReady(std::uint64_t& looks) {
    const runtime::Keyboard& keyboard = machine_.keyboard;
    if (std::exchange(looks, keyboard.looks) == keyboard.looks) return false;
    // The first look after a key starts the wait for the next, and is the only one that changes the machine.
    if (!keyboard.releaseAt && !keyboard.lookingSince) perform({Deed::Kind::poll});
    return notePoll(machine_) == runtime::KeyNeed::now;
}

Status ScriptedMachine::untilReady() {
    std::uint64_t looks = machine_.keyboard.looks;
    return runUntil([&](const Machine&) { return hasBecomeReady(looks); });
}

Status ScriptedMachine::untilReadyOrShown(const Sought& sought) {
    std::uint64_t looks = machine_.keyboard.looks;
    TextFinder isFound(sought);
    return runUntil([&](const Machine& machine) { return hasBecomeReady(looks) || isFound(machine); });
}

Status ScriptedMachine::untilShown(const Sought& sought) {
    return shows(machine_, sought) ? Status::observer : runUntil(TextFinder(sought));
}

Status ScriptedMachine::untilReport() { return runUntil(kNever); }

Status ScriptedMachine::untilWorkedOut() {
    // Machine code need never return.
    const auto isWorkedOut = [](const Machine& machine) {
        if (machine.machineCode.compiled) return machine.suspension || compiledStepBeginning(machine);
        return !machine.evaluation.isPaused || machine.machineCode.isRunning();
    };
    return isWorkedOut(machine_) ? Status::observer : runUntil(isWorkedOut);
}

void ScriptedMachine::untilTime(Ticks time) {
    if (runUntil(kNever, time) == Status::limit) return;
    runtime::idle(machine_, time);
    if (setup_.witness && setup_.witness->onFrame) setup_.witness->onFrame(machine_, {});
}

Status ScriptedMachine::untilFinished() {
    GoalObserver observer(kNever, setup_);
    driver::ScreenWatch changes;
    Ticks lastChange = 0;
    const Status status = driverUntil(script_.timeout, observer.ifNeeded()).runUnattended([&] {
        if (changes.hasChanged(machine_)) lastChange = machine_.clock.now;
        return false;
    });
    return status == Status::limit && machine_.clock.now - lastChange >= kStillness ? Status::observer : status;
}

void ScriptedMachine::keep(const runtime::Outputs& outputs) {
    if (events_.size() > kMostEvents) return;
    if (script_.kept.sounds)
        forEachInOrder(outputs.sound(), [this](const auto& event) {
            if constexpr (std::is_same_v<decltype(event), const screen::Tone&>)
                events_.push_back(soundLine(event));
            else
                chipNotes_.add(event, events_);
        });
    keepRows(kScrolled, outputs.scrolledOff, script_.kept.scrolled);
    keepRows(kPrinter, outputs.printer, script_.kept.printer);
}

void ScriptedMachine::keepRows(std::string_view kind, const std::vector<runtime::Row>& rows, bool isAsked) {
    constexpr std::uint64_t kFnvPrime = 0x100000001B3;
    if (rows.empty()) return;
    const screen::CellReader reader(runtime::charactersOf(machine_));
    RowTally& tally = rows_[kind];
    for (const runtime::Row& row : rows) {
        if (isAsked || ++tally.count <= kMostRowsUnasked) {
            events_.push_back(fmt::format("{} |{}|", kind, runtime::rowText(row, reader)));
            continue;
        }
        for (const screen::Glyph& glyph : row)
            for (const std::uint8_t byte : glyph) tally.checksum = (tally.checksum ^ byte) * kFnvPrime;
    }
}

std::vector<std::string> ScriptedMachine::takeEvents() {
    if (events_.size() > kMostEvents)
        throw std::length_error(fmt::format("a snapshot keeps at most {} sounds and rows", kMostEvents));
    chipNotes_.addStillSounding(events_);
    for (const auto& [kind, tally] : std::exchange(rows_, {}))
        if (tally.count > kMostRowsUnasked)
            events_.push_back(fmt::format("{} {} more, with checksum {:016x}", kind, tally.count - kMostRowsUnasked,
                                          tally.checksum));
    // How the kinds interleave depends on where the slices fell, so each is kept together.
    std::ranges::stable_sort(events_, {}, kindOf);
    return std::exchange(events_, {});
}

}  // namespace inkey::golden
