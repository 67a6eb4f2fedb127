#include "interpreter/tools/editor/subroutines.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "interpreter/source/directives.hpp"
#include "interpreter/source/row.hpp"
#include "interpreter/tools/check/check.hpp"
#include "interpreter/tools/editor/symbols.hpp"
#include "interpreter/tools/editor/words.hpp"

namespace inkey::editor {
namespace {

using syntax::Command;

constexpr int kLongestExcerpt = 100;

std::string withoutOrnaments(std::string text) {
    constexpr std::string_view kOrnaments = " =*-#+~_'.:";
    text.erase(0, text.find_first_not_of(kOrnaments));
    text.erase(text.find_last_not_of(kOrnaments) + 1);
    return text.starts_with(check::kSilenceMark) ? "" : text;
}

std::string remarkOn(const Document& document, std::size_t line) {
    if (document.statementsOf(line).front().command != Command::rem) return "";
    const std::vector<Word> words = wordsOfLine(document, line);
    if (words.empty() || words.back().kind != Word::Kind::remark) return "";
    return withoutOrnaments(excerptOf(document, words.back().range));
}

/// The first sentence of the comment that ends just above a line.
std::string commentAbove(const Document& document, std::size_t line) {
    std::string first;
    for (int row = document.lines()[line].fileLine - 2; row >= 0; --row) {
        const TextRange range = document.text().rangeOfRow(row);
        const std::string_view content = source::trimmed(document.textOf(range));
        if (content.empty() || !source::isComment(content)) break;
        first = withoutOrnaments(excerptOf(document, range));
    }
    return first.substr(0, first.find(". "));
}

/// Each line that is called, with the label or the variable by which it is called, if any.
std::map<std::size_t, std::string> calledLines(const Document& document) {
    const program::Facts& facts = document.facts();
    std::map<std::size_t, std::string> lines;
    for (const program::Step& step : facts.outline.steps()) {
        if (!isCall(step.command)) continue;
        for (const syntax::Expression& destination : program::destinationsOf(step)) {
            const std::optional<int> number = facts.constants.wholeValueOf(destination);
            if (!number || facts.outline.landing(*number) == facts.outline.end()) continue;
            const std::string_view written = document.textOf(document.rangeOf(step.line, destination.span));
            std::string& name = lines[facts.outline.lineFrom(*number)];
            if (destination.op == syntax::Op::variable || written.starts_with('@')) name = written;
        }
    }
    return lines;
}

/// Where a subroutine can first go no further, at or after its last RETURN.
std::size_t lastLineOf(const Document& document, std::size_t first, std::size_t limit) {
    const program::Facts& facts = document.facts();
    std::optional<std::size_t> firstWayOut;
    for (auto index = facts.outline.startOfLine(first); index < facts.outline.startOfLine(limit); ++index) {
        const program::Step& step = facts.outline[index];
        if (step.command == Command::returnFromSub) firstWayOut.reset();
        if (!firstWayOut && !step.conditional && !facts.flow.goesOnward(index)) firstWayOut = step.line;
    }
    return firstWayOut.value_or(limit - 1);
}

std::vector<Section> subroutinesOf(const Document& document, const std::map<std::size_t, std::string>& called) {
    std::vector<Section> sections;
    for (auto each = called.begin(); each != called.end(); ++each) {
        const auto& [line, alias] = *each;
        const std::size_t limit =
            std::next(each) == called.end() ? document.lines().size() : std::next(each)->first;
        const TextRange first = document.rangeOfLine(line);
        const TextRange last = document.rangeOfLine(lastLineOf(document, line, limit));
        const TextRange number = document.rangeOfNumber(line);
        const std::string title = titleOf(document, line);
        std::string name =
            number.begin == number.end && !alias.empty() ? alias : std::to_string(document.lines()[line].number);
        if (name != alias && !alias.empty()) name += ' ' + alias + (title.empty() ? "" : ":");
        if (!title.empty()) name += ' ' + title;
        sections.push_back({Section::Kind::subroutine, name, {first.begin, std::max(first.end, last.end)}, number});
    }
    return sections;
}

}  // namespace

std::vector<Section> findSections(const Document& document) {
    const std::map<std::size_t, std::string> called = calledLines(document);
    std::vector<Section> sections = subroutinesOf(document, called);
    std::set<std::string> calledLabels;
    for (const auto& [line, alias] : called) calledLabels.insert(alias);
    for (const Mention& mention : findMentions(document)) {
        if (mention.role != Mention::Role::declares) continue;
        const std::string written(document.textOf(mention.range));
        if (mention.symbol.kind == Symbol::Kind::function)
            sections.push_back({Section::Kind::function, "FN " + written, mention.range, mention.range});
        if (mention.symbol.kind == Symbol::Kind::label && !calledLabels.contains(written))
            sections.push_back({Section::Kind::label, written, mention.range, mention.range});
    }
    std::ranges::stable_sort(sections, {}, [](const Section& section) { return section.whole.begin; });
    return sections;
}

std::string titleOf(const Document& document, std::size_t line) {
    std::string title = remarkOn(document, line);
    if (title.empty() && line > 0) title = remarkOn(document, line - 1);
    return title.empty() ? commentAbove(document, line) : title;
}

std::string excerptOf(const Document& document, TextRange range) {
    const Text& text = document.text();
    const Position start = text.positionOf(range.begin);
    const std::size_t end = std::min(range.end, text.offsetOf(Position{start.row, start.column + kLongestExcerpt}));
    return std::string(document.textOf({range.begin, end})) + (end < range.end ? " ..." : "");
}

std::string excerptOf(const Document& document, std::size_t line) {
    return excerptOf(document, document.rangeOfLine(line));
}

}  // namespace inkey::editor
