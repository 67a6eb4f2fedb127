#include "interpreter/live/basic_prompt.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "interpreter/runtime/boot.hpp"
#include "interpreter/runtime/code.hpp"
#include "interpreter/runtime/ending.hpp"
#include "interpreter/runtime/io/channels.hpp"
#include "interpreter/runtime/io/editor.hpp"
#include "interpreter/runtime/io/printing.hpp"
#include "interpreter/runtime/io/rows.hpp"
#include "interpreter/source/row.hpp"
#include "interpreter/syntax/listing.hpp"
#include "interpreter/syntax/wording.hpp"
#include "screen/display/characters.hpp"

namespace inkey::live {
namespace {

constexpr std::size_t kPageRows = runtime::kUpperRows - 1;

/// Breaks each line between words where it can.
std::vector<std::string> wrappedRows(std::string_view text) {
    std::vector<std::string> rows(1);
    for (const char32_t character : screen::decodeUtf8(text)) {
        if (character == U'\n') {
            rows.emplace_back();
            continue;
        }
        rows.back() += static_cast<char>(std::max<int>(screen::keyFor(character).value_or('?'), ' '));
        if (rows.back().size() <= screen::kColumns) continue;
        const std::size_t space = rows.back().rfind(' ');
        const bool atSpace = space != std::string::npos && space >= screen::kColumns / 2;
        std::string rest = rows.back().substr(atSpace ? space + 1 : screen::kColumns);
        rows.back().resize(atSpace ? space : screen::kColumns);
        rows.push_back(std::move(rest));
    }
    return rows;
}

std::string wrapped(std::string_view text) {
    std::vector<std::string> rows = wrappedRows(text);
    rows.resize(std::min(rows.size(), kPageRows));
    std::string codes;
    for (const std::string& row : rows) codes += row + '\r';
    return codes;
}

/// The lines around one, with as many before it as fit on half the screen or as leave none of it empty.
std::string listingAround(const syntax::Program& program, int number) {
    const syntax::Vocabulary vocabulary = syntax::vocabularyOf(program);
    const auto listed = [&](const syntax::Line& line) {
        return fmt::format("{:4}{}{}", line.number, line.number == number ? '>' : ' ',
                           syntax::listLine(line.text, program.dialect, vocabulary).text);
    };
    auto first =
        std::ranges::find_if(program.lines, [&](const syntax::Line& line) { return line.number >= number; });
    std::string text;
    const auto rows = [&text] { return wrappedRows(text).size() - 1; };
    auto last = first;
    while (last != program.lines.end() && rows() < kPageRows / 2) text += listed(*last++) + '\n';
    while (first != program.lines.begin() && rows() + wrappedRows(listed(first[-1])).size() <= kPageRows)
        text.insert(0, listed(*--first) + '\n');
    while (last != program.lines.end() && rows() < kPageRows) text += listed(*last++) + '\n';
    return text;
}

/// The number in "EDIT 20".
std::optional<int> lineToEdit(std::string text) {
    constexpr std::string_view kWord = "edit";
    std::erase(text, ' ');
    if (!source::lowerCase(text).starts_with(kWord)) return std::nullopt;
    return syntax::wholeNumber<int>(text.substr(kWord.size()));
}

/// A program may have POKEd the screen's variables so that nothing can be printed.
template <typename Drawing>
void drawIfPossible(Drawing drawing) {
    try {
        drawing();
    } catch (const runtime::Report&) {
        return;
    }
}

}  // namespace

void showPage(runtime::Machine& machine, std::string_view text) {
    drawIfPossible([&] {
        runtime::clearScreen(machine);
        runtime::selectChannel(machine, runtime::Channel::upperScreen);
        runtime::print(machine, wrapped(text.substr(0, text.find_last_not_of('\n') + 1)));
    });
}

void BasicPrompt::type(std::deque<Tap>& taps) {
    // A key that is still held from the program must not wipe out its report.
    while (!isOpen_ && !taps.empty() && taps.front().repeat) taps.pop_front();
    if (taps.empty()) return;
    isOpen_ = true;
    while (!taps.empty() && machine_.report) {
        const Tap tap = taps.front();
        taps.pop_front();
        if (tap.key != screen::key::kEnter)
            edit(tap);
        else if (!enter())
            taps.clear();  // The rest of a paste would be typed into the faulty line.
    }
    entry_.commit();
    if (machine_.report)
        draw();
    else
        isOpen_ = false;
}

void BasicPrompt::cancel() {
    if (!isOpen_) return;
    setLine({});
    message_.clear();
    recalled_ = history_.size();
    draw();
}

bool BasicPrompt::mustWarnOfLoss() const {
    const auto isUnsaved = [this](const syntax::Line& line) { return unsaved_.contains(line.number); };
    return !hasWarned_ && std::ranges::any_of(machine_.code->program().lines, isUnsaved);
}

void BasicPrompt::warnOfLoss() {
    hasWarned_ = isOpen_ = true;
    message_ = "Your lines are not saved. Keep them with SAVE \"name.bas\", or quit again to lose them.";
    draw();
}

void BasicPrompt::edit(const Tap& tap) {
    namespace keys = screen::key;
    std::string& text = line_.text;
    std::size_t& cursor = line_.cursor;
    line_.errorAt.reset();
    if (tap.edit == screen::EditKey::home) cursor = 0;
    if (tap.edit == screen::EditKey::end) cursor = text.size();
    if (tap.edit == screen::EditKey::deleteForward) text.erase(cursor, 1);
    if (tap.key == keys::kLeft && cursor > 0) --cursor;
    if (tap.key == keys::kRight && cursor < text.size()) ++cursor;
    if (tap.key == keys::kDelete && cursor > 0) text.erase(--cursor, 1);
    if (tap.key == keys::kUp && recalled_ > 0) recall(recalled_ - 1);
    if (tap.key == keys::kDown && recalled_ < history_.size()) recall(recalled_ + 1);
    if (tap.key >= ' ') text.insert(cursor++, 1, static_cast<char>(tap.key));
}

void BasicPrompt::recall(std::size_t index) {
    if (std::exchange(recalled_, index) == history_.size()) unfinished_ = line_.text;
    setLine(index == history_.size() ? unfinished_ : history_[index]);
}

bool BasicPrompt::enter() {
    message_.clear();
    hasWarned_ = false;
    if (fetchLine()) return message_.empty();
    const TypedLine typed = entry_.enter(line_.text);
    if (typed.error) {
        line_.errorAt = line_.cursor = typed.error->offset;
        message_ = typed.error->message;
        return false;
    }
    if (typed.savedText) {
        noteSaved();
        message_ = "Saved.";
    }
    if (typed.storedNumber) unsaved_.insert(*typed.storedNumber);
    lineToList_ = machine_.report ? std::optional(typed.storedNumber.value_or(0)) : std::nullopt;
    if (!line_.text.empty() && (history_.empty() || history_.back() != line_.text)) history_.push_back(line_.text);
    recalled_ = history_.size();
    setLine({});
    return true;
}

bool BasicPrompt::fetchLine() {
    const std::optional<int> number = lineToEdit(line_.text);
    if (!number) return false;
    entry_.commit();
    const syntax::Program program = runtime::currentProgram(machine_);
    const auto line = std::ranges::find(program.lines, *number, &syntax::Line::number);
    if (line == program.lines.end())
        message_ = fmt::format("there is no line {}", *number);
    else
        setLine(fmt::format("{} {}", *number,
                            syntax::listLine(line->text, program.dialect, syntax::vocabularyOf(program)).text));
    return true;
}

void BasicPrompt::setLine(std::string text) {
    const std::size_t end = text.size();
    line_ = {std::move(text), end};
}

void BasicPrompt::draw() {
    if (const std::optional<int> number = std::exchange(lineToList_, std::nullopt))
        showPage(machine_, listingAround(runtime::currentProgram(machine_), *number));
    drawIfPossible([this] {
        runtime::showMessage(machine_, message_.empty() ? "" : wrapped(message_));
        runtime::drawEditLine(machine_, line_);
    });
}

}  // namespace inkey::live
