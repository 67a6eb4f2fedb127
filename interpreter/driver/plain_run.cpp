#include "interpreter/driver/plain_run.hpp"

#include <utility>

#include "interpreter/driver/describe.hpp"
#include "interpreter/runtime/basic/code.hpp"

namespace inkey::driver {
namespace {

constexpr runtime::Ticks kLongestKeptBack = 60 * runtime::kTicksPerSecond;

}  // namespace

Status PlainRun::advance() {
    if (isBlocked()) return Status::running;
    return need_ == Need::nothing || takeKey() ? runSlice() : Status::wantsKey;
}

void PlainRun::finish() {
    if (machine_.printing.lineIsOpen && !givesScreens_) lines_ += '\n';
    show();
    need_ = Need::nothing;
    driver_.restartIdleWatch();
    // A key that the program never took is the start of the next command.
    keys_.putBack(takeScriptedKeys(machine_));
}

Status PlainRun::runSlice() {
    using namespace runtime::event;
    const Status status =
        driver_.advanceUnattended(endOfSlice(machine_), {kPoll | kPause | (givesScreens_ ? 0 : kPlacing)});
    keep(driver_.outputs());
    const bool paused = std::exchange(waited_, machine_.clock.waiting) != machine_.clock.waiting &&
                        !machine_.suspension &&
                        (*machine_.code)[machine_.current].command == syntax::Command::pause;
    if (status == Status::report) return status;
    if (paused) show();
    if (std::exchange(looks_, machine_.keyboard.looks) != machine_.keyboard.looks) noticePoll();
    if (status != Status::wantsKey || !awaitsKey(machine_)) return status;
    if (!isTypingLine_) show();
    need_ = Need::keyForWait;
    return Status::running;
}

void PlainRun::keep(const runtime::Outputs& outputs) {
    if (givesScreens_) return;
    if (lines_.empty()) linesSince_ = machine_.clock.now;
    lines_ += transcriptAsText(machine_, outputs);
    if (machine_.printing.placed) {
        givesScreens_ = true;
        // Lines that have left the screen, or that continue a stream, would otherwise be lost.
        lines_.erase(hasWritten_ || !outputs.scrolledOff.empty() ? lines_.rfind('\n') + 1 : 0);
        writeLines();
    } else if (hasWritten_ || !outputs.scrolledOff.empty() || machine_.clock.now - linesSince_ > kLongestKeptBack) {
        writeLines();
    }
}

void PlainRun::writeLines() {
    if (lines_.empty()) return;
    hasWritten_ = true;
    lineIsOpen_ = lines_.back() != '\n';
    write_(std::exchange(lines_, {}));
}

void PlainRun::show() {
    if (!givesScreens_) return writeLines();
    if (!screen_.hasChanged(machine_)) return;
    const std::string text = screenAsText(machine_);
    if (std::exchange(shownText_, text) == text) return;
    if (std::exchange(lineIsOpen_, false)) write_("\n");
    write_((std::exchange(hasWritten_, true) ? std::string(screen::kColumns, '-') + '\n' : "") + text);
}

void PlainRun::noticePoll() {
    const runtime::KeyNeed need = notePoll(machine_);
    if (need == runtime::KeyNeed::none) return;
    show();
    // Waiting for input any sooner would stall a loop that only drains INKEY$.
    if (scriptedKeys(machine_).empty() && (need == runtime::KeyNeed::now || keys_.isReady()))
        need_ = Need::keyForPoll;
}

/// Gives false if the program can never go on.
bool PlainRun::takeKey() {
    const bool isWaiting = std::exchange(need_, Need::nothing) == Need::keyForWait;
    const std::optional<screen::Key> key = keys_.next();
    if (!key) return !isWaiting;
    if (isWaiting)
        isTypingLine_ = machine_.suspension->wait == runtime::Suspension::Wait::line && *key != screen::key::kEnter;
    addScriptedKeys(machine_, {*key});
    return true;
}

}  // namespace inkey::driver
