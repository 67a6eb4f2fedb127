#include "interpreter/live/basic_prompt.hpp"

#include <fmt/format.h>

#include <utility>

#include "interpreter/driver/choices.hpp"
#include "interpreter/live/line_entry.hpp"
#include "interpreter/runtime/nodes/microsoft/teletype.hpp"

namespace inkey::live {

void BasicPrompt::type(std::deque<Tap>& taps) {
    if (std::exchange(hasRun_, false)) resume();
    // A key that is still held from the program must not wipe out its report, and nor must a late BREAK.
    while (!isOpen_ && !taps.empty() && (taps.front().repeat || taps.front().key == screen::key::kEdit))
        taps.pop_front();
    if (taps.empty()) return;
    while (!taps.empty() && machine_.report && !hasQuit_) {
        const Tap tap = taps.front();
        taps.pop_front();
        if (tap.key == screen::key::kEnter)
            enter(taps);
        else
            edit(tap);
    }
    workspace_.commit();
    hasRun_ = !machine_.report;
    if (!hasRun_) draw();
}

bool BasicPrompt::mustWarnOfLoss() {
    workspace_.noteCommand();
    return !hasWarned_ && !workspace_.unsaved().empty();
}

void BasicPrompt::askToQuit() {
    if (std::exchange(hasRun_, false)) resume();
    hasQuit_ = !mustWarnOfLoss();
    if (hasQuit_) return;
    hasWarned_ = true;
    const std::string& file = workspace_.unsaved().file();
    message_ = fmt::format("Your lines are not saved. Keep them with SAVE \"name.bas\", or quit again to {}.",
                           file.empty() ? "lose them" : "leave them in " + file);
    draw();
}

/// A run has ended, and its report stands until a key is pressed or there is more to say.
void BasicPrompt::resume() {
    isOpen_ = false;
    lineToList_.reset();
    unshown_.clear();
    const runtime::Report& report = *machine_.report;
    if (workspace_.dialect() == syntax::Dialect::microsoft) {
        if (report.code == runtime::ReportCode::ok && !report.place.isDirect()) workspace_.forgetWhereToContinue();
        if (report.code == runtime::ReportCode::stopInInput) runtime::microsoft::abandonAnswer(machine_);
    }
    workspace_.noteCommand();
    message_ = workspace_.takeNotice();
    if (message_.empty()) return;
    if (report.isError()) message_.insert(0, report.text() + '\n');
    draw();
}

void BasicPrompt::edit(const Tap& tap) {
    namespace keys = screen::key;
    std::string& text = line_.text;
    std::size_t& cursor = line_.cursor;
    line_.errorAt.reset();
    if (std::exchange(offeredDialect_, std::nullopt)) message_.erase(message_.rfind('\n'));
    if (tap.edit == screen::EditKey::home) cursor = 0;
    if (tap.edit == screen::EditKey::end) cursor = text.size();
    if (tap.edit == screen::EditKey::deleteForward) text.erase(cursor, 1);
    if (tap.key == keys::kLeft && cursor > 0) --cursor;
    if (tap.key == keys::kRight && cursor < text.size()) ++cursor;
    if (tap.key == keys::kDelete && cursor > 0) text.erase(--cursor, 1);
    if (tap.key == keys::kUp && recalled_ > 0) recall(recalled_ - 1);
    if (tap.key == keys::kDown && recalled_ < history_.size()) recall(recalled_ + 1);
    if (tap.key == keys::kEdit) cancel();
    if (tap.key >= ' ') text.insert(cursor++, 1, static_cast<char>(tap.key));
}

void BasicPrompt::cancel() {
    setLine({});
    message_.clear();
    restOfPaste_.clear();
    autoStep_ = 0;
    recalled_ = history_.size();
}

void BasicPrompt::recall(std::size_t index) {
    if (std::exchange(recalled_, index) == history_.size()) unfinished_ = line_.text;
    setLine(index == history_.size() ? unfinished_ : history_[index]);
}

void BasicPrompt::enter(std::deque<Tap>& taps) {
    // The number that AUTO gave, left alone, must not delete a line.
    if (autoStep_ != 0 && line_.text.find_first_not_of("0123456789 ") == std::string::npos) return cancel();
    const std::optional<syntax::Dialect> dialect = std::exchange(offeredDialect_, std::nullopt);
    message_ = dialect ? enterLine(workspace_, driver::nameOf(*dialect, driver::kDialectNames)).message : "";
    const Reply reply = enterLine(workspace_, line_.text);
    if (!reply.error) {
        taps.insert(taps.begin(), restOfPaste_.begin(), restOfPaste_.end());
        restOfPaste_.clear();
        return accept(reply);
    }
    restOfPaste_.insert(restOfPaste_.end(), taps.begin(), taps.end());
    taps.clear();
    line_.errorAt = line_.cursor = reply.error->offset;
    message_ = reply.error->message;
    if (!restOfPaste_.empty()) message_ += "\nMore lines wait for this one.";
    offeredDialect_ = reply.fittingDialect;
    if (offeredDialect_)
        message_ += fmt::format("\nIt is good {}: press ENTER again to change to that.", titleOf(*offeredDialect_));
}

void BasicPrompt::accept(const Reply& reply) {
    const bool wasBlank = line_.text.find_first_not_of(' ') == std::string::npos;
    if (!wasBlank && (history_.empty() || history_.back() != line_.text)) history_.push_back(line_.text);
    recalled_ = history_.size();
    setLine({});
    message_ += reply.message;
    if (reply.quits) return askToQuit();
    hasWarned_ = false;

    // ENTER alone goes on with the last listing, or else lists from the start.
    if (!reply.page.empty() || (wasBlank && !unshown_.empty())) {
        unshown_ = showPage(machine_, wasBlank ? std::move(unshown_) : wrappedRows(reply.page));
        lineToList_.reset();
        if (!unshown_.empty()) message_ = "ENTER shows more.";
    } else if (!reply.lineToEdit) {
        unshown_.clear();
        newestLine_ = reply.storedNumber.value_or(newestLine_);
        lineToList_ = wasBlank ? 0 : newestLine_;
    }

    if (!reply.storedNumber) autoStep_ = reply.autoStep;
    if (reply.lineToEdit) fetchLine(*reply.lineToEdit);
    if (reply.storedNumber && autoStep_ != 0) fetchLine(*reply.storedNumber + autoStep_);
}

/// A line that is there already comes with its text, so that AUTO cannot replace it unseen.
void BasicPrompt::fetchLine(int number) {
    const Draft& draft = workspace_.draft();
    const syntax::Line* line = draft.find(number);
    setLine(fmt::format("{} {}", number, line != nullptr ? draft.typedText(*line) : ""));
}

void BasicPrompt::setLine(std::string text) {
    const std::size_t end = text.size();
    line_ = {std::move(text), end};
}

void BasicPrompt::draw() {
    isOpen_ = true;
    if (const std::optional<int> number = std::exchange(lineToList_, std::nullopt)) {
        unshown_ = showPage(machine_, listingAround(workspace_.draft(), *number));
        if (!unshown_.empty() && message_.empty()) message_ = "ENTER shows more.";
    }
    workspace_.commit();
    message_.insert(0, workspace_.takeNotice());
    showEditLine(machine_, message_, line_);
}

}  // namespace inkey::live
