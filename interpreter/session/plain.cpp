#include "interpreter/session/plain.hpp"

#include <algorithm>
#include <utility>

#include "interpreter/runtime/code.hpp"
#include "interpreter/runtime/io/keyboard.hpp"
#include "interpreter/session/describe.hpp"
#include "interpreter/session/interrupt.hpp"
#include "interpreter/session/tapes.hpp"

namespace inkey::session {
namespace {

constexpr runtime::Ticks kPlainSlice = 16 * runtime::kTicksPerSecond;
constexpr runtime::Ticks kLongestKeptBack = 60 * runtime::kTicksPerSecond;

}  // namespace

Outcome Plain::run(const Unattended& how) {
    IdleWatch watch;
    std::optional<Outcome> outcome;
    while (!outcome) outcome = runSlice(how, watch);
    if (machine_.printing.lineIsOpen && !givesScreens_) lines_ += '\n';
    show();
    // A key that the program never took is the start of the next command.
    keys_.putBack(std::exchange(machine_.keyboard.script, {}));
    return *outcome;
}

bool Plain::stopBefore(runtime::Machine& machine) {
    if (machine.keyboard.looks != looks_ || (machine.printing.placed && !givesScreens_)) return true;
    return machine.clock.waiting != waited_;
}

std::optional<Outcome> Plain::runSlice(const Unattended& how, IdleWatch& watch) {
    const runtime::Stop stop = runtime::run(machine_, std::min(machine_.clock.now + kPlainSlice, how.limit), this);
    runtime::Outputs outputs = runtime::takeOutputs(machine_);
    keep(outputs);
    const bool paused = std::exchange(waited_, machine_.clock.waiting) != machine_.clock.waiting &&
                        (*machine_.code)[machine_.current].command == syntax::Command::pause;
    if (how.onOutputs) how.onOutputs(std::move(outputs));

    if (interruptFlag()) return Outcome::interrupted;
    if (stop == runtime::Stop::report) return outcomeOfReport(machine_);
    if (paused) show();
    if (std::exchange(looks_, machine_.keyboard.looks) != machine_.keyboard.looks) answerPoll();
    if ((stop == runtime::Stop::wantsKey && !answerWait()) || watch.hasGivenUp(machine_))
        return interruptFlag() ? Outcome::interrupted : Outcome::waiting;
    if (stop == runtime::Stop::wantsTape) serveTape(machine_, how.tapes);
    return machine_.clock.now >= how.limit ? std::optional(Outcome::limit) : std::nullopt;
}

void Plain::keep(const runtime::Outputs& outputs) {
    if (givesScreens_) return;
    if (lines_.empty()) linesSince_ = machine_.clock.now;
    lines_ += transcriptAsText(outputs.transcript, machine_.code->program().dialect);
    if (machine_.printing.placed) {
        givesScreens_ = true;
        // Lines that have left the screen, or that continue a stream, would otherwise be lost.
        lines_.erase(hasWritten_ || !outputs.scrolledOff.empty() ? lines_.rfind('\n') + 1 : 0);
        writeLines();
    } else if (hasWritten_ || !outputs.scrolledOff.empty() || machine_.clock.now - linesSince_ > kLongestKeptBack) {
        writeLines();
    }
}

void Plain::writeLines() {
    if (lines_.empty()) return;
    hasWritten_ = true;
    lineIsOpen_ = lines_.back() != '\n';
    write_(std::exchange(lines_, {}));
}

void Plain::show() {
    if (!givesScreens_) return writeLines();
    if (std::ranges::equal(shownDisplay_, machine_.memory.display())) return;
    std::ranges::copy(machine_.memory.display(), shownDisplay_.begin());
    const std::string text = screenAsText(machine_);
    if (std::exchange(shownText_, text) == text) return;
    if (std::exchange(lineIsOpen_, false)) write_("\n");
    write_((std::exchange(hasWritten_, true) ? std::string(screen::kColumns, '-') + '\n' : "") + text);
}

bool Plain::answerWait() {
    if (!isTypingLine_) show();
    const std::optional<screen::Key> key = keys_.next();
    if (!key) return false;
    isTypingLine_ = machine_.suspension->wait == runtime::Suspension::Wait::line && *key != screen::key::kEnter;
    machine_.keyboard.script.push_back(*key);
    machine_.keyboard.lookingSince = std::exchange(lookingSince_, std::nullopt);
    return true;
}

// The key script is told when the looking began, so that the key goes down when one from --keys would.
void Plain::answerPoll() {
    runtime::Keyboard& keyboard = machine_.keyboard;
    if (keyboard.releaseAt) return;
    show();
    if (!keyboard.script.empty()) return;
    if (!lookingSince_) lookingSince_ = machine_.clock.now;
    // Waiting for input any sooner would stall a loop that only drains INKEY$.
    if (!keys_.isReady() && machine_.clock.now - *lookingSince_ < runtime::kLookBeforePress) return;
    if (const std::optional<screen::Key> key = keys_.next()) {
        keyboard.script.push_back(*key);
        keyboard.lookingSince = std::exchange(lookingSince_, std::nullopt);
    }
}

}  // namespace inkey::session
