#include "interpreter/source/wrapping.hpp"

#include <algorithm>
#include <array>

#include "interpreter/source/encoding.hpp"
#include "interpreter/source/open_line.hpp"
#include "interpreter/source/ragged_rows.hpp"
#include "interpreter/syntax/characters.hpp"
#include "interpreter/syntax/spelling.hpp"

namespace inkey::source {
namespace {

constexpr std::size_t kNarrowestWrap = 24;
constexpr std::size_t kWidestWrap = 132;
constexpr std::size_t kMailWidth = 72;
constexpr std::array<std::size_t, 5> kUsualWidths = {32, 40, 64, kMailWidth, 80};
/// How far short of its width a wrap between words is likely to leave the longest row.
constexpr std::size_t kRaggedness = 8;

std::size_t widthOf(const Row& row) { return characterCount(row.whole); }

/// Tells "20 X=1" from the tail of a line, such as "0 THEN STOP" or "20,30".
bool looksLikeNewLine(const Row& row, int previousNumber) {
    const std::string_view rest = row.afterNumber();
    if (!row.number() || rest.empty()) return false;
    if (row.startsStatement()) return true;
    if (syntax::isDigit(*(rest.data() - 1))) return false;
    if (rest[0] == '\\' || rest[0] == '{') return true;
    const auto keywords = syntax::keywordsAt(lowerCase(rest), 0);
    if (!keywords.empty() && keywords[0].wholeWord && syntax::followsName(keywords[0].keyword)) return false;
    return row.number() > previousNumber && (syntax::isLetter(rest[0]) || rest.find_first_of(":@'?") == 0);
}

/// Looks for a width at which the rows were broken.
class WrapFinder {
public:
    explicit WrapFinder(std::span<const Row> rows) : rows_(rows) {
        found_.continues.resize(rows.size());
        for (const Row& row : rows)
            if (!row.isDirective()) found_.width = std::max(found_.width, widthOf(row));
    }

    Wrapping find() {
        if (found_.width < kNarrowestWrap || found_.width > kWidestWrap) return nothing();
        for (std::size_t index = 0; index < rows_.size(); ++index) examine(index);
        found_.betweenWords = breaksBetweenWords();
        return convincing() ? found_ : nothing();
    }

private:
    Wrapping nothing() const { return {.betweenWords = true, .continues = std::vector<bool>(rows_.size())}; }

    void examine(std::size_t index) {
        const Row& row = rows_[index];
        const bool couldBeLine = row.number() && (line_.isFollowedInOrderBy(rows_.subspan(index)) ||
                                                  isWholeStatements(row.afterNumber()));
        if (line_.exists() && continuesAbove(rows_[index - 1], row, couldBeLine)) {
            found_.continues[index] = true;
            // These could as well be a joining backslash, a comment, or a line written byte by byte.
            const bool sign = !couldBeLine && !rows_[index - 1].endsWithBackslash() && !row.isDirective() &&
                              !(row.number() && row.afterNumber().starts_with("\\{"));
            breaks_ += sign;
            if (sign) measureBreak(rows_[index - 1]);
            return line_.follow(row, true);
        }
        const bool joined = line_.exists() && rows_[index - 1].endsWithBackslash() && !row.startsStatement();
        strays_ += !joined && !row.blank() && !row.number() && !row.isDirective();
        line_.follow(row, joined);
    }

    void measureBreak(const Row& above) {
        const std::size_t gap = found_.width - std::min(found_.width, widthOf(above));
        fullBreaks_ += gap == 0;
        // A break at a column leaves a row short only where spaces were trimmed, and code seldom has two together.
        ragged_ = ragged_ || (gap > 0 && above.whole.ends_with(' ')) ||
                  (gap > 2 && !line_.isInString() && !line_.isInRemark());
    }

    bool breaksBetweenWords() const {
        const bool usualWidth = std::ranges::count(kUsualWidths, found_.width) > 0;
        if (ragged_ || usualWidth) return ragged_ || fullBreaks_ * 4 <= breaks_;
        return fullBreaks_ < 2 || fullBreaks_ * 2 <= breaks_ || fullBreaks_ <= strays_;
    }

    bool continuesAbove(const Row& above, const Row& row, bool couldBeLine) const {
        const bool full = widthOf(above) == found_.width;
        if (row.whole.empty() || (above.endsWithBackslash() && !full)) return false;
        if (line_.isInString()) {
            if (row.startsStatement()) return full && row.number() <= line_.number();
            return !couldBeLine || (widthOf(above) + 1 >= found_.width && !isWholeStatements(row.afterNumber()));
        }
        if (row.blank() || looksLikeNewLine(row, line_.number())) return false;
        if (row.isDirective() && !row.namesStream()) return false;
        return widthOf(above) + 1 + std::min(row.content.find(' '), row.content.size()) > found_.width;
    }

    bool convincing() const {
        const auto nearWidth = [&](std::size_t usual) {
            return usual == found_.width || (usual >= kMailWidth && usual - found_.width <= kRaggedness);
        };
        return breaks_ > 0 && breaks_ >= strays_ && (breaks_ > 1 || std::ranges::any_of(kUsualWidths, nearWidth));
    }

    std::span<const Row> rows_;
    Wrapping found_;
    std::size_t breaks_ = 0;
    std::size_t fullBreaks_ = 0;
    std::size_t strays_ = 0;  ///< Rows with no number that wrapping does not explain.
    bool ragged_ = false;
    OpenLine line_;
};

}  // namespace

std::size_t Wrapping::lostSpaces(const Row& row, const Row& next) const {
    if (!betweenWords) return width - std::min(width, widthOf(row));
    if (row.blank() || row.whole.ends_with(' ') || next.whole.starts_with(' ') || next.whole.starts_with('\t'))
        return 0;
    // A browser also breaks a word after its hyphen.
    const std::string_view end = row.whole.substr(row.whole.size() - std::min<std::size_t>(row.whole.size(), 2));
    return syntax::isLetter(end[0]) && end.ends_with('-') ? 0 : 1;
}

Wrapping findWrapping(std::span<const Row> rows) {
    Wrapping found = WrapFinder(rows).find();
    if (!found.betweenWords) return found;
    const std::vector<bool> ragged = findRaggedRows(rows);
    for (std::size_t index = 0; index < rows.size(); ++index)
        if (ragged[index]) found.continues[index] = true;
    return found;
}

}  // namespace inkey::source
