#include "interpreter/source/layout.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <utility>

#include "interpreter/source/directives.hpp"
#include "interpreter/source/load.hpp"
#include "interpreter/source/trial.hpp"
#include "interpreter/source/wrapping.hpp"
#include "interpreter/syntax/characters.hpp"
#include "interpreter/syntax/escapes.hpp"

namespace inkey::source {
namespace {

bool isBasic(const Row& row) { return startsWithCommand(row.content) && isWholeStatements(row.content); }

bool isUnnumbered(const Row& row) { return !row.blank() && !row.number() && !row.isDirective(); }

/// A title can start with digits too: "3D MAZE", "1984 Edition".
bool isTitle(const Row& row, const Row& firstStatement) {
    if (!row.number()) return true;
    const std::string_view rest = row.afterNumber();
    if (rest.find_first_of("=\"\\") != std::string_view::npos) return false;
    return row.number() >= firstStatement.number() || syntax::isDigit(*(rest.data() - 1));
}

std::size_t firstProgramRow(const std::vector<Row>& rows) {
    const auto sure = std::ranges::find_if(rows, &Row::startsStatement);
    const auto startsProgram = [&](const Row& row) {
        return sure == rows.end() ? row.number().has_value() : !isTitle(row, *sure);
    };
    return std::find_if(rows.begin(), sure, startsProgram) - rows.begin();
}

/// A line may end with a block graphic whose escape ends with spaces.
std::string_view withEndOfEscape(const Row& row) {
    const std::size_t backslash = row.content.rfind('\\');
    if (backslash == std::string_view::npos || backslash + 3 <= row.content.size()) return row.content;
    const std::string_view rest(row.content.data(), row.whole.data() + row.whole.size());
    const bool escapes = Row{{}, rest.substr(0, backslash + 1)}.endsWithBackslash();
    const auto escape = syntax::readEscape(rest.substr(backslash), syntax::Escapes::zmakebas);
    return escapes && escape ? rest.substr(0, backslash + escape->length) : row.content;
}

/// A remark may end with a backslash that is part of a picture.
bool joinsWithBackslash(const Row& row, const Row& next) {
    if (!row.endsWithBackslash() || next.blank() || next.startsStatement()) return false;
    const bool remark = row.number() && startsWith(row.afterNumber(), "rem");
    return !remark || next.number() <= row.number();
}

/// BASin may leave a backslash that has nothing to join.
void dropDanglingJoin(syntax::MappedText& statements) {
    std::string& text = statements.text;
    if (!text.ends_with('\\') || isWholeStatements(text) || !isWholeStatements(text.substr(0, text.size() - 1)))
        return;
    text.pop_back();
    statements.origins.pop_back();
}

class LayoutReader {
public:
    LayoutReader(std::string_view text, Reporter& reporter) : text_(text), reporter_(reporter) {}

    Layout read() {
        if (end_ != std::string_view::npos)
            reporter_.warn(end_ + 1, "skipped: the rest of the file, since Ctrl-Z marks its end here");
        if (!numbered_) wrapping_.continues.assign(wrapping_.continues.size(), false);
        for (; at_ < rows_.size() && !reporter_.full(); ++at_) {
            readRow(rows_[at_]);
            if (textSize_ <= kMaxProgramText) continue;
            reporter_.error(
                layout_.lines.back().offset,
                fmt::format("the program is too long: its lines may hold {} MiB of text", kMaxProgramText >> 20));
            return {};
        }
        warnOfJoins();
        return std::move(layout_);
    }

private:
    std::size_t offsetOf(std::string_view part) const { return part.data() - text_.data(); }
    bool isWrapped(std::size_t index) const { return index >= first_ && wrapping_.continues[index - first_]; }

    /// Whether every line is meant to have a number.
    bool looksNumbered() const {
        std::ptrdiff_t statements = 0;
        auto numbers = std::ranges::count_if(rows_, [](const Row& row) { return row.number().has_value(); });
        for (std::size_t index = 0; index < rows_.size() && numbers > 0; ++index) {
            const Row& row = rows_[index];
            if (isWrapped(index) || (index > 0 && rows_[index - 1].endsWithBackslash())) {
                numbers -= row.number() && !row.startsStatement();
                continue;
            }
            if (startsWithLabel(row.content) || startsWith(row.content, directive::kAutoline)) return false;
            if (isUnnumbered(row) && isBasic(row) && ++statements > numbers) return false;
        }
        return numbers > 0;
    }

    std::size_t lastNumberedRow() const {
        const auto last = std::find_if(rows_.rbegin(), rows_.rend(), [](const Row& row) { return row.number(); });
        return rows_.rend() - last - 1;
    }

    void readRow(const Row& row) {
        const std::size_t offset = offsetOf(row.content);
        if (row.blank()) return;
        if (row.isDirective()) return layout_.directives.push_back({offset, row.content});
        if (!numbered_ || (at_ >= first_ && row.number())) return readLine(row);
        if (at_ < first_) return reporter_.warn(offset, "skipped: this comes before the first numbered line");
        const bool command = lowerCase(row.content) == "run" || lowerCase(row.content) == "list";
        if (at_ > last_ && (command || !isBasic(row)))
            return reporter_.warn(offset, "skipped: this comes after the last numbered line");
        reporter_.error(offset, "this line has no number: give it one, or end the line above with \\ to join them");
    }

    void readLine(const Row& first) {
        TypedLine& line = layout_.lines.emplace_back(TypedLine{offsetOf(first.content), first.number()});
        const std::size_t column = first.afterNumber().data() - first.whole.data();
        const char* from = first.afterNumber().data();
        for (; appendIfContinued(line.statements, from, column); from = rows_[++at_].whole.data()) continue;
        const std::string_view last = withEndOfEscape(rows_[at_]);
        appendPart(line.statements, from, last.data() + last.size());
        line.statements.removePrefix(line.statements.text.find_first_not_of(" \t"));
        dropDanglingJoin(line.statements);
        textSize_ += line.statements.text.size();
    }

    /// Adds the row's text from `from` on, if the next row goes on with the same line.
    bool appendIfContinued(syntax::MappedText& statements, const char* from, std::size_t column) {
        if (at_ + 1 == rows_.size()) return false;
        const Row& row = rows_[at_];
        const Row& next = rows_[at_ + 1];
        if (joinsWithBackslash(row, next) && !isWrapped(at_ + 1)) {
            appendPart(statements, from, &row.content.back());
            return true;
        }
        const bool indented = numbered_ && isUnnumbered(next) && next.content.data() >= next.whole.data() + column;
        if (!isWrapped(at_ + 1) && !indented) return false;
        appendPart(statements, from, row.whole.data() + row.whole.size());
        if (isWrapped(at_ + 1))
            statements.append(std::string(wrapping_.lostSpaces(row, next), ' '), statements.end);
        if (!next.blank()) joined_.push_back(static_cast<int>(at_) + 2);
        return true;
    }

    void warnOfJoins() {
        const SourceMap& source = reporter_.source();
        std::map<std::size_t, std::vector<int>> byFile;
        for (const int row : joined_) byFile[source.placeOf(row).file].push_back(row);
        for (const auto& [file, rows] : byFile) warnOfJoins(rows);
    }

    void warnOfJoins(const std::vector<int>& joined) {
        constexpr std::size_t kMostNamed = 10;
        std::vector<int> others;
        for (const int row : std::span(joined).subspan(1)) others.push_back(reporter_.source().placeOf(row).line);
        std::string message = "joined to the line above";
        if (!others.empty())
            message += fmt::format(", as {} {}", others.size() == 1 ? "is row" : "are rows",
                                   fmt::join(std::span(others).first(std::min(others.size(), kMostNamed)), ", "));
        if (others.size() > kMostNamed) message += fmt::format(" and {} more", others.size() - kMostNamed);
        message += wrapping_.column > 0 ? fmt::format(": the file is wrapped at column {}", wrapping_.column)
                                        : ": it is not a line by itself";
        reporter_.warn(offsetOf(rows_[joined[0] - 1].content), message);
    }

    void appendPart(syntax::MappedText& statements, const char* from, const char* to) const {
        statements.appendRun({from, std::max(from, to)}, from - text_.data());
        statements.end = static_cast<std::uint32_t>(to - text_.data());
    }

    std::string_view text_;
    Reporter& reporter_;
    /// CP/M fills a sector, after its end mark, with whatever was there: often older lines of the same program.
    std::size_t end_ = text_.find("\n\x1A");
    std::vector<Row> rows_ = splitRows(text_.substr(0, end_));
    std::size_t first_ = firstProgramRow(rows_);
    std::size_t last_ = lastNumberedRow();
    Wrapping wrapping_ = findWrapping(std::span(rows_).subspan(first_));
    bool numbered_ = looksNumbered();
    std::size_t at_ = 0;
    std::size_t textSize_ = 0;
    std::vector<int> joined_;  ///< The rows, from 1, that go on with a line though nothing says so.
    Layout layout_;
};

}  // namespace

Layout readLayout(std::string_view text, Reporter& reporter) { return LayoutReader(text, reporter).read(); }

}  // namespace inkey::source
