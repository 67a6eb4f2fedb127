#include "interpreter/source/wrapping.hpp"

#include <algorithm>
#include <climits>
#include <string>

#include "interpreter/source/encoding.hpp"
#include "interpreter/source/trial.hpp"
#include "interpreter/syntax/microsoft/statement_parser.hpp"
#include "interpreter/syntax/tokeniser.hpp"

namespace inkey::source {
namespace {

using syntax::Dialect;

/// A line is parsed again for each row in doubt, so these keep the work linear in the size of the file.
constexpr int kMostTrialsOfLine = 64;
constexpr std::size_t kLongestTrial = 2048;

/// What a row is when it is taken by itself.
enum class RowKind {
    line,      ///< Statements, with a number that is in order.
    doubtful,  ///< It makes some sense: as a bad or misplaced line, a line that lacks its number, or a comment.
    fragment,
};

/// Where the parser stands at the end of some text. After THEN, ELSE or a colon, a statement may be left out.
enum class Ending { wrong, inStatement, afterThen, inString, inRemark, complete };

Ending endingOf(const TriedStatement& last, std::string_view text) {
    if (last.tree.command == syntax::Command::rem) return Ending::inRemark;
    const std::string characters = syntax::charactersOf(text.substr(last.begin), syntax::Escapes::none).bytes.text;
    if (std::ranges::count(characters, '"') % 2 == 1) return Ending::inString;
    if (last.error) return trimmed(text.substr(last.error->offset)).empty() ? Ending::inStatement : Ending::wrong;
    const bool awaitsStatement = characters.empty() || syntax::microsoft::governsNext(last.tree);
    return awaitsStatement ? Ending::afterThen : Ending::complete;
}

std::size_t widthOf(const Row& row) { return characterCount(row.whole); }
bool isNote(const Row& row) { return row.isDirective() && !row.namesStream(); }

std::vector<RowKind> kindsOf(std::span<const Row> rows) {
    std::vector<bool> readsAsLine(rows.size());
    std::vector<int> nextNumber(rows.size() + 1, INT_MAX);
    for (std::size_t at = rows.size(); at-- > 0;) {
        const Row& row = rows[at];
        readsAsLine[at] = row.startsStatement() || (row.number() && isWholeStatements(row.afterNumber()));
        nextNumber[at] = readsAsLine[at] ? row.number().value_or(0) : nextNumber[at + 1];
    }
    std::vector<RowKind> kinds;
    for (int previous = -1; const Row& row : rows) {
        const std::size_t at = kinds.size();
        const int next = nextNumber[at + 1] > previous ? nextNumber[at + 1] : INT_MAX;
        const bool isInOrder = row.number() > previous && row.number() < next;
        const std::string_view rest = row.number() ? row.afterNumber() : row.content;
        const bool isMarked =
            row.content.starts_with('@') || row.content.starts_with("; ") || rest.starts_with("\\{");
        if (isInOrder && readsAsLine[at])
            kinds.push_back(RowKind::line);
        else if (isInOrder || row.blank() || isNote(row) || isMarked || isWholeStatements(rest))
            kinds.push_back(RowKind::doubtful);
        else
            kinds.push_back(RowKind::fragment);
        if (readsAsLine[at]) previous = row.number().value_or(0);
    }
    return kinds;
}

class WrapFinder {
public:
    explicit WrapFinder(std::span<const Row> rows) : rows_(rows), kinds_(kindsOf(rows)) {
        found_.continues.resize(rows.size());
        measure();
    }

    Wrapping find() {
        for (; last_ < rows_.size(); ++last_) {
            const Row& first = rows_[last_];
            number_ = first.number();
            if (!number_) continue;
            line_.assign(first.afterNumber().data(), first.whole.data() + first.whole.size());
            trials_ = 0;
            while (takeMore()) continue;
        }
        return std::move(found_);
    }

private:
    /// Rows that were cut at a column are as wide as the widest, or one less where a space was trimmed.
    void measure() {
        std::size_t widest = 0;
        for (std::size_t at = 0; at < rows_.size(); ++at) {
            if (!isNote(rows_[at])) widest = std::max(widest, widthOf(rows_[at]));
            if (rows_[at].number()) lastNumbered_ = at;
        }
        int fullOverShort = 0;
        for (std::size_t at = 1; at < rows_.size(); ++at) {
            if (kinds_[at] != RowKind::fragment || rows_[at].startsStatement() || rows_[at - 1].endsWithBackslash())
                continue;
            const std::size_t width = widthOf(rows_[at - 1]);
            fullOverShort += (width == widest) - (width + 1 < widest);
            fragments_ += at <= lastNumbered_;
        }
        // The widest row is full by definition, so one alone counts only at a screen's or a printer's width.
        if (fullOverShort > (widest % 8 == 0 && widest >= 32 ? 0 : 1)) found_.column = widest;
    }

    bool isWrapped() const { return fragments_ > 1 || found_.column > 0; }

    bool takeMore() {
        std::size_t next = last_ + 1;
        while (next < rows_.size() && rows_[next].blank()) ++next;
        if (next == rows_.size() || kinds_[next] == RowKind::line) return false;
        if (rows_[last_].endsWithBackslash() && !isCutFromAbove(next)) {
            if (next > last_ + 1 || rows_[next].startsStatement()) return false;
            if (line_.size() <= kLongestTrial) line_.erase(line_.rfind('\\')).append(rows_[next].whole);
            last_ = next;
            return true;
        }
        std::size_t end = isCutFromAbove(next) || isNothingAlone(next) ? next : last_;
        for (const Dialect dialect : {Dialect::sinclair, Dialect::microsoft})
            if (end == last_) end = reachByParsing(next, dialect);
        const bool takesAny = end > last_;
        for (; last_ < end; found_.continues[++last_] = true) appendRow(line_, last_ + 1);
        return takesAny;
    }

    bool isCutFromAbove(std::size_t at) const {
        const Row& row = rows_[at];
        return found_.column > 0 && widthOf(rows_[at - 1]) + 1 >= found_.column && !isNote(row) &&
               !(row.number() && isWholeStatements(row.afterNumber()));
    }

    /// Such a row is joined even if the line has a slip in it. After a gap or the last line, words are a heading.
    bool isNothingAlone(std::size_t at) const {
        const Row& row = rows_[at];
        if (kinds_[at] != RowKind::fragment || row.number() || row.namesStream()) return false;
        return (at == last_ + 1 && at < lastNumbered_) || row.content.find_first_of("\":;,") == 0;
    }

    /// The rule: a row is joined if the line parses with it, and not without it. A string goes on to the row that
    /// closes it. A remark parses either way, as may a PRINT, and then only a wrapped file's fragments are joined.
    /// Gives the last row to join.
    std::size_t reachByParsing(std::size_t next, Dialect dialect) {
        if (!mayTry(line_)) return last_;
        const Ending without = endingOf(Trial(line_, dialect).statements.back(), line_);
        const bool isLoose = kinds_[next] == RowKind::fragment ||
                             (without == Ending::inRemark && !rows_[next].number() && !isNote(rows_[next]));
        const bool mayBeLine = kinds_[next] == RowKind::doubtful && rows_[next].number() > number_;
        const bool isNeeded = without == Ending::inStatement || without == Ending::inString ||
                              (without == Ending::afterThen && !mayBeLine);
        const bool isLikely = isWrapped() && isLoose && next == last_ + 1 && without != Ending::wrong;
        if (!isNeeded && !isLikely) return last_;

        std::string text = line_;
        for (std::size_t at = last_ + 1; at < rows_.size() && kinds_[at] != RowKind::line && mayTry(text); ++at) {
            appendRow(text, at);
            if (rows_[at].blank()) continue;
            const Trial with(text, dialect);
            const TriedStatement& joined = with.statementAt(text.find_first_not_of(" \t", line_.size()));
            if (&joined != &with.statements.back()) return joined.error ? last_ : at;
            const Ending ending = endingOf(joined, text);
            if (ending != Ending::inString) return ending == Ending::wrong ? last_ : at;
        }
        return last_;
    }

    bool mayTry(const std::string& text) { return text.size() <= kLongestTrial && ++trials_ <= kMostTrialsOfLine; }

    void appendRow(std::string& text, std::size_t at) const {
        if (text.size() <= kLongestTrial)
            text.append(found_.lostSpaces(rows_[at - 1], rows_[at]), ' ').append(rows_[at].whole);
    }

    std::span<const Row> rows_;
    std::vector<RowKind> kinds_;
    std::size_t lastNumbered_ = 0;
    std::size_t fragments_ = 0;
    Wrapping found_;
    std::string line_;      ///< The one in hand, so far.
    std::size_t last_ = 0;  ///< Its last row.
    std::optional<int> number_;
    int trials_ = 0;
};

}  // namespace

std::size_t Wrapping::lostSpaces(const Row& row, const Row& next) const {
    if (column > 0) return column - std::min(column, widthOf(row));
    if (row.blank() || row.whole.ends_with(' ') || next.whole.starts_with(' ') || next.whole.starts_with('\t'))
        return 0;
    // A browser also breaks a word after its hyphen.
    const std::string_view end = row.whole.substr(row.whole.size() - std::min<std::size_t>(row.whole.size(), 2));
    return syntax::isLetter(end[0]) && end.ends_with('-') ? 0 : 1;
}

Wrapping findWrapping(std::span<const Row> rows) { return WrapFinder(rows).find(); }

}  // namespace inkey::source
