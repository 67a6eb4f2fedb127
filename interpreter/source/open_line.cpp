#include "interpreter/source/open_line.hpp"

#include <algorithm>
#include <array>

#include "interpreter/source/load.hpp"
#include "interpreter/source/microsoft_text.hpp"
#include "interpreter/syntax/characters.hpp"

namespace inkey::source {
namespace {

/// No line is broken over more rows than this, so the next line's number is among them.
constexpr std::size_t kRowsAhead = 16;

constexpr auto kJoiningWords = std::to_array<std::string_view>({"and", "else", "or", "step", "then", "to"});
constexpr auto kLeadingWords = std::to_array<std::string_view>(
    {"data", "def", "dim", "for", "go", "gosub", "goto", "if", "input", "let", "not", "on", "read", "sub"});

bool isWordCharacter(char code) { return syntax::isAlphanumeric(code) || code == '$'; }

bool endsInMidStatement(std::string_view lower) {
    if (std::string_view("+-*/^=<>(,:").find(lower.back()) != std::string_view::npos) return true;
    const std::string_view word(std::find_if_not(lower.rbegin(), lower.rend(), isWordCharacter).base(),
                                lower.end());
    return std::ranges::count(kJoiningWords, word) > 0 || std::ranges::count(kLeadingWords, word) > 0;
}

bool startsRemark(std::string_view lower, std::size_t at) {
    const auto isLetterAt = [&](std::size_t place) {
        return place < lower.size() && syntax::isLetter(lower[place]);
    };
    return lower.substr(at).starts_with("rem") && !isLetterAt(at - 1) && !isLetterAt(at + 3);
}

/// The rows that go on with a line may start with numbers too, as "440" and "25 ELSE 30" do.
bool mayStartLine(const Row& row) {
    const std::string_view rest = row.afterNumber();
    return !rest.empty() && !startsInMidStatement(rest) &&
           (syntax::isLetter(rest[0]) || rest.find_first_of("'?") == 0);
}

}  // namespace

void OpenLine::follow(const Row& row, bool continues) {
    if (!continues) {
        exists_ = row.number().has_value();
        number_ = row.number().value_or(number_);
        inString_ = false;
        inRemark_ = row.afterNumber().starts_with('\'');
    }
    isEmpty_ = !continues && row.afterNumber().empty();
    const std::string lower = lowerCase(row.content);
    for (std::size_t at = 0; at < lower.size() && !inRemark_; ++at) {
        // Curly quotes are a web page's.
        const std::string_view rest = std::string_view(lower).substr(at);
        inString_ ^= rest.starts_with('"') || rest.starts_with("\u201C") || rest.starts_with("\u201D");
        inRemark_ = !inString_ && startsRemark(lower, at);
    }
    if (!lower.empty()) awaitsMore_ = endsInMidStatement(lower);
}

bool OpenLine::isFollowedInOrderBy(std::span<const Row> rows) const {
    if (rows.front().number() <= number_) return false;
    const std::span<const Row> ahead = rows.first(std::min(rows.size(), kRowsAhead)).subspan(1);
    const auto next =
        std::ranges::find_if(ahead, [&](const Row& row) { return row.number() > number_ && mayStartLine(row); });
    return next == ahead.end() || rows.front().number() < next->number();
}

bool startsInMidStatement(std::string_view text) {
    const std::string_view word(text.begin(), std::ranges::find_if_not(text, isWordCharacter));
    return std::ranges::count(kJoiningWords, lowerCase(word)) > 0;
}

bool isWholeStatements(std::string_view text) {
    if (text.empty() || text[0] == ':' || text.size() > kMaxLineSize || startsInMidStatement(text)) return false;
    return parsesAsMicrosoft(text) ||
           (startsWithCommand(text) && !syntax::tokeniseLine(text, syntax::Escapes::basin, {}).error);
}

}  // namespace inkey::source
