#include "interpreter/source/ragged_rows.hpp"

#include <algorithm>

#include "interpreter/source/open_line.hpp"
#include "interpreter/syntax/characters.hpp"

namespace inkey::source {
namespace {

constexpr std::size_t kMostRowsOfString = 8;

bool startsWithOneOf(std::string_view text, std::string_view characters) {
    return !text.empty() && characters.find(text[0]) != std::string_view::npos;
}

class RaggedRowFinder {
public:
    /// `isWrapped` says that the file has shown signs of it, so that doubtful rows are joined too.
    RaggedRowFinder(std::span<const Row> rows, bool isWrapped) : rows_(rows), isWrapped_(isWrapped) {
        for (std::size_t index = 0; index < rows.size(); ++index)
            if (rows[index].number()) lastNumbered_ = index;
    }

    std::vector<bool> find() {
        std::vector<bool> continues(rows_.size());
        for (std::size_t index = 0, above = 0; index < rows_.size(); ++index) {
            const Row& row = rows_[index];
            if (row.blank()) continue;
            const bool afterBackslash =
                index == above + 1 && rows_[above].endsWithBackslash() && !row.startsStatement();
            const bool joins = line_.exists() && !afterBackslash && continuesLine(index, index > above + 1);
            if (joins) std::fill(continues.begin() + above + 1, continues.begin() + index + 1, true);
            line_.follow(row, joins || afterBackslash);
            above = index;
        }
        return continues;
    }

private:
    bool continuesLine(std::size_t index, bool afterGap) const {
        const Row& row = rows_[index];
        if (row.number()) return numberContinuesLine(index);
        if (line_.isInString() && closesString(index)) return true;
        if (row.isDirective()) return !line_.isInRemark() && isWrapped_ && row.namesStream();
        if (row.content.starts_with('@') || row.content.starts_with("; ")) return false;
        // After a gap or after the last line, it is as likely to be a heading or a note.
        if (afterGap || index > lastNumbered_) return isClearlyPartOfLine(row);
        if (line_.isEmpty()) return isWrapped_;
        // A line that has lost its number must not vanish into the one above.
        if (!line_.awaitsMore() && syntax::isLetter(row.content[0]) && isWholeStatements(row.content))
            return isWrapped_ && (line_.isInRemark() || line_.isInString());
        return true;
    }

    bool isClearlyPartOfLine(const Row& row) const {
        if (line_.isInRemark() || line_.isInString()) return false;
        if (line_.awaitsMore()) return isWrapped_ || !isWholeStatements(row.content);
        return startsWithOneOf(row.content, "\":;,") || (isWrapped_ && startsInMidStatement(row.content));
    }

    /// Microsoft BASIC lets a string run to the end of its line, so an open one proves nothing by itself.
    bool closesString(std::size_t index) const {
        for (const Row& row : rows_.subspan(index, std::min(kMostRowsOfString, rows_.size() - index))) {
            if (row.startsStatement()) break;
            const std::string_view text = row.content;
            const auto quotes = std::ranges::count(text, '"') + (text.find("\u201D") != std::string_view::npos);
            if (quotes > 0) return quotes % 2 == 1 || !isWholeStatements(text);
        }
        return false;
    }

    // Tells the 440 of a broken GOTO, or the 30*MK of a sum, from a line.
    bool numberContinuesLine(std::size_t index) const {
        const std::string_view rest = rows_[index].afterNumber();
        const bool isCalculation = startsWithOneOf(rest, "+-*/^=<>),;");
        const bool mayGoOn = isWrapped_ && (line_.isInRemark() || isCalculation);
        if (!line_.awaitsMore() && !line_.isInString() && !mayGoOn) return false;
        const bool isSetApart =
            !rest.empty() && (!syntax::isDigit(*(rest.data() - 1)) || syntax::isLetter(rest[0]));
        const bool isWordy = isSetApart && !startsInMidStatement(rest) && !isCalculation;
        if ((isWordy || !line_.awaitsMore()) && line_.isFollowedInOrderBy(rows_.subspan(index))) return false;
        // Prose may have a number and then a keyword, as "0 for no" has.
        const bool mayBeProse =
            line_.isInString() || (line_.isInRemark() && rows_[index].number() < line_.number());
        if (rows_[index].startsStatement() && !mayBeProse) return false;
        if (isWholeStatements(rest) || startsWithOneOf(rest, "\\{")) return false;
        return line_.isInString() ? isWrapped_ || closesString(index) : isWrapped_ || !isWordy;
    }

    std::span<const Row> rows_;
    bool isWrapped_;
    std::size_t lastNumbered_ = 0;
    OpenLine line_;
};

}  // namespace

std::vector<bool> findRaggedRows(std::span<const Row> rows) {
    const std::vector<bool> sure = RaggedRowFinder(rows, false).find();
    return std::ranges::count(sure, true) > 1 ? RaggedRowFinder(rows, true).find() : sure;
}

}  // namespace inkey::source
