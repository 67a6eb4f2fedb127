#include "interpreter/tools/editor/numbering.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <climits>

namespace inkey::editor {
namespace {

constexpr int kUsualStep = 10;

/// The first row, from `row` on in a direction, that starts a numbered line.
std::optional<int> numberedRow(const Text& text, int row, int direction) {
    for (; row >= 0 && row < text.rowCount(); row += direction) {
        const source::Row candidate = text.row(row);
        const bool continues = row > 0 && text.row(row - 1).endsWithBackslash() && !candidate.startsStatement();
        if (candidate.number() && !continues) return row;
    }
    return std::nullopt;
}

}  // namespace

std::optional<int> numberBetween(int before, std::optional<int> after, syntax::Dialect dialect) {
    const int limit = std::min(after.value_or(INT_MAX), source::lastLineNumber(dialect) + 1);
    if (before >= limit - 1) return std::nullopt;
    const int round = (before / kUsualStep + 1) * kUsualStep;
    return round < limit ? round : before + (limit - before) / 2;
}

TextEdits numberNewRow(const Document& document, int row) {
    const Text& text = document.text();
    if (row < 1 || row >= text.rowCount()) return {};
    const source::Row above = text.row(row - 1);
    const source::Row fresh = text.row(row);
    if (above.blank() || above.isDirective() || above.endsWithBackslash() || fresh.number() || fresh.isDirective())
        return {};
    if (above.number() && above.afterNumber().empty()) return {{text.rangeOfRow(row - 1), ""}};

    // In a file of labels, a line with no number is followed by another.
    const std::optional<std::size_t> line = document.lineAt(text.rangeOfRow(row - 1).begin);
    const std::optional<int> previous = numberedRow(text, row - 1, -1);
    if (!previous || (previous != row - 1 && (!line || document.lines()[*line].fileLine - 1 != previous)))
        return {};
    const std::optional<int> next = numberedRow(text, row + 1, 1);
    const std::optional<int> number = numberBetween(
        *text.row(*previous).number(), next ? text.row(*next).number() : std::nullopt, document.dialect());
    if (!number) return {};

    const std::string_view model = text.row(*previous).whole;
    const std::size_t width =
        model.starts_with(' ') ? model.find_first_not_of("0123456789", model.find_first_not_of(' ')) : 1;
    const TextRange whole = text.rangeOfRow(row);
    const TextRange indent{whole.begin, fresh.blank() ? whole.end : text.offsetOf(fresh.content)};
    return {{indent, fmt::format("{:>{}} ", *number, std::min(width, model.size()))}};
}

std::optional<convert::LineSelection> linesIn(const Document& document, TextRange range) {
    const Text& text = document.text();
    // A selection of whole rows ends at the start of the next.
    const int last = text.rowOf(range.end > range.begin ? range.end - 1 : range.end);
    const auto isSelected = [&](const syntax::Line& line) {
        return line.fileLine > text.rowOf(range.begin) && line.fileLine <= last + 1;
    };
    const std::vector<syntax::Line>& lines = document.lines();
    const auto begin = std::ranges::find_if(lines, isSelected);
    const auto end = std::find_if_not(begin, lines.end(), isSelected);
    if (begin == end || std::any_of(end, lines.end(), isSelected)) return std::nullopt;
    return convert::LineSelection{static_cast<std::size_t>(begin - lines.begin()),
                                  static_cast<std::size_t>(end - lines.begin())};
}

convert::Renumbering spreadOut(const Document& document, convert::LineSelection selection) {
    convert::Renumbering numbering{std::max(document.lines()[selection.begin].number, 1)};
    for (const int step : {kUsualStep, 5, 2, 1}) {
        numbering.step = step;
        if (!numbering.misfit(document.loaded().program.program, selection)) break;
    }
    return numbering;
}

}  // namespace inkey::editor
