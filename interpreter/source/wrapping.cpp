#include "interpreter/source/wrapping.hpp"

#include <algorithm>
#include <array>

#include "interpreter/source/encoding.hpp"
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
    return row.number() > previousNumber && (syntax::isLetter(rest[0]) || rest[0] == ':' || rest[0] == '@');
}

/// Tells the #0 of a broken PRINT from a comment.
bool namesStream(const Row& row) { return row.content.size() > 1 && syntax::isDigit(row.content[1]); }

class WrapFinder {
public:
    explicit WrapFinder(std::span<const Row> rows) : rows_(rows) {
        found_.continues.resize(rows.size());
        for (const Row& row : rows)
            if (!row.isDirective()) found_.width = std::max(found_.width, widthOf(row));
    }

    Wrapping find() {
        if (found_.width < kNarrowestWrap || found_.width > kWidestWrap) return found_;
        for (std::size_t index = 0; index < rows_.size(); ++index) examine(index);
        found_.betweenWords = breaksBetweenWords();
        if (!convincing()) found_.continues.assign(rows_.size(), false);
        return found_;
    }

private:
    void examine(std::size_t index) {
        const Row& row = rows_[index];
        if (inLine_ && continuesAbove(rows_[index - 1], row)) {
            found_.continues[index] = true;
            // These could as well be a joining backslash, a comment, or a line written byte by byte.
            const bool sign = !rows_[index - 1].endsWithBackslash() && !row.isDirective() &&
                              !(row.number() && row.afterNumber().starts_with("\\{"));
            breaks_ += sign;
            if (sign) measureBreak(rows_[index - 1]);
        } else {
            const bool joined = inLine_ && rows_[index - 1].endsWithBackslash() && !row.startsStatement();
            strays_ += !joined && !row.blank() && !row.number() && !row.isDirective();
            if (!joined) startLine(row);
        }
        followQuotes(lowerCase(row.whole));
    }

    void followQuotes(std::string_view text) {
        for (std::size_t at = 0; at < text.size() && !remark_; ++at) {
            quoted_ ^= text[at] == '"';
            remark_ =
                !quoted_ && text.substr(at).starts_with("rem ") && (at == 0 || !syntax::isLetter(text[at - 1]));
        }
    }

    void measureBreak(const Row& above) {
        const std::size_t gap = found_.width - std::min(found_.width, widthOf(above));
        fullBreaks_ += gap == 0;
        // A break at a column leaves a row short only where spaces were trimmed, and code seldom has two together.
        ragged_ = ragged_ || (gap > 0 && above.whole.ends_with(' ')) || (gap > 2 && !quoted_ && !remark_);
    }

    bool breaksBetweenWords() const {
        const bool usualWidth = std::ranges::count(kUsualWidths, found_.width) > 0;
        return ragged_ || (usualWidth ? fullBreaks_ * 4 <= breaks_ : fullBreaks_ < 2 || fullBreaks_ * 2 <= breaks_);
    }

    void startLine(const Row& row) {
        inLine_ = row.number().has_value();
        number_ = row.number().value_or(number_);
        remark_ = quoted_ = false;
    }

    bool continuesAbove(const Row& above, const Row& row) const {
        const bool full = widthOf(above) == found_.width;
        if (row.whole.empty() || (above.endsWithBackslash() && !full)) return false;
        if (quoted_) return !row.startsStatement() || (full && row.number() <= number_);
        if (row.blank() || looksLikeNewLine(row, number_)) return false;
        if (row.isDirective() && !namesStream(row)) return false;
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
    int number_ = -1;
    bool ragged_ = false;
    bool inLine_ = false;
    bool quoted_ = false;
    bool remark_ = false;
};

}  // namespace

std::size_t Wrapping::lostSpaces(const Row& row) const {
    if (betweenWords) return row.whole.ends_with(' ') ? 0 : 1;
    return width - std::min(width, widthOf(row));
}

Wrapping findWrapping(std::span<const Row> rows) { return WrapFinder(rows).find(); }

}  // namespace inkey::source
