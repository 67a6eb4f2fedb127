#include "interpreter/tools/golden/difference.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "interpreter/syntax/wording.hpp"
#include "interpreter/tools/golden/golden_file.hpp"
#include "screen/display/characters.hpp"

namespace inkey::golden {
namespace {

constexpr std::size_t kMostCellsNamed = 12;

bool characterDiffers(const SnapshotCell& expected, const SnapshotCell& actual) {
    return expected.pixels != actual.pixels && expected.label != screen::kShade && actual.label != screen::kShade &&
           (expected.label != actual.label || expected.inverse != actual.inverse);
}

char markFor(const SnapshotCell& expected, const SnapshotCell& actual) {
    if (expected.pixels == actual.pixels) return expected.attribute == actual.attribute ? ' ' : 'c';
    return characterDiffers(expected, actual) ? '^' : 'p';
}

std::string characterOf(const SnapshotCell& cell) {
    return fmt::format("{}\"{}\"", cell.inverse ? "inverse " : "", screen::encodeUtf8(cell.label));
}

std::string coloursOf(const SnapshotCell& cell) {
    const screen::Attribute colours{cell.attribute};
    return fmt::format("ink {} paper {}{}{}", colours.ink(), colours.paper(), colours.bright() ? " bright" : "",
                       colours.flash() ? " flash" : "");
}

std::string versus(std::string_view what, std::string_view expected, std::string_view actual) {
    return fmt::format("  {}: expected {}, actual {}\n", what, expected, actual);
}

std::string cellInWords(int at, const SnapshotCell& expected, const SnapshotCell& actual) {
    const std::string place = fmt::format("row {}, column {}: ", at / screen::kColumns, at % screen::kColumns);
    std::string text;
    if (characterDiffers(expected, actual))
        text += versus(place + "character", characterOf(expected), characterOf(actual));
    else if (expected.pixels != actual.pixels)
        text += versus(place + "pixels", hexOf(expected.pixels), hexOf(actual.pixels));
    if (expected.attribute != actual.attribute)
        text += versus(place + "colour", coloursOf(expected), coloursOf(actual));
    return text;
}

std::vector<int> differingCells(const Mismatch& mismatch) {
    std::vector<int> cells;
    for (int at = 0; at < screen::kCells; ++at)
        if (mismatch.expected->cells[at] != mismatch.actual->cells[at]) cells.push_back(at);
    return cells;
}

std::string sideBySide(const Snapshot& expected, const Snapshot& actual) {
    std::string text = fmt::format("      {:35}{}\n", "expected", "actual");
    for (int row = 0; row < screen::kRows; ++row) {
        text += fmt::format("  {:2} |{}| |{}|\n", row, rowOf(expected, row), rowOf(actual, row));
        std::string marks;
        for (int column = 0; column < screen::kColumns; ++column)
            marks += markFor(expected.at(row, column), actual.at(row, column));
        if (const std::size_t last = marks.find_last_not_of(' '); last != std::string::npos)
            text += fmt::format("      {}   {}\n", marks, marks.substr(0, last + 1));
    }
    return text + "      ^ character   c colour   p pixels\n";
}

std::string cellsInWords(const Mismatch& mismatch, const std::vector<int>& cells) {
    std::string text;
    for (const int at : std::span(cells).first(std::min(cells.size(), kMostCellsNamed)))
        text += cellInWords(at, mismatch.expected->cells[at], mismatch.actual->cells[at]);
    if (cells.size() > kMostCellsNamed)
        text += fmt::format("  and {}\n", syntax::counted(cells.size() - kMostCellsNamed, "more cell"));
    return text;
}

std::string firstDifferingEvent(const std::vector<std::string>& expected, const std::vector<std::string>& actual) {
    const auto [wanted, found] = std::ranges::mismatch(expected, actual);
    return versus(fmt::format("kept line {}", wanted - expected.begin() + 1),
                  wanted == expected.end() ? "nothing" : *wanted, found == actual.end() ? "nothing" : *found);
}

}  // namespace

std::string whatDiffers(const Mismatch& mismatch) {
    const auto& [expected, actual] = mismatch;
    std::vector<std::string> parts;
    if (const std::size_t cells = differingCells(mismatch).size(); cells != 0)
        parts.push_back(syntax::counted(cells, "cell"));
    if (expected->border != actual->border) parts.emplace_back("the border");
    if (expected->report != actual->report) parts.emplace_back("the report");
    if (expected->events != actual->events) parts.emplace_back("the kept sounds or rows");
    return fmt::format("{}", fmt::join(parts, " and "));
}

std::string whyItFails(const Mismatch& mismatch, std::string_view goldenName) {
    return fmt::format("snapshot '{}' differs from {} in {}", mismatch.actual->name, goldenName,
                       whatDiffers(mismatch));
}

std::string explain(const Mismatch& mismatch) {
    const auto& [expected, actual] = mismatch;
    const std::vector<int> cells = differingCells(mismatch);
    std::string text = cells.empty() ? "" : sideBySide(*expected, *actual) + cellsInWords(mismatch, cells);
    if (expected->border != actual->border)
        text += versus("border", std::to_string(expected->border), std::to_string(actual->border));
    if (expected->report != actual->report)
        text += versus("report", '"' + expected->report + '"', '"' + actual->report + '"');
    if (expected->events != actual->events) text += firstDifferingEvent(expected->events, actual->events);
    return text;
}

std::string framed(const Snapshot& snapshot) {
    std::string text;
    for (int row = 0; row < screen::kRows; ++row) text += fmt::format("  {:2} |{}|\n", row, rowOf(snapshot, row));
    return text;
}

}  // namespace inkey::golden
