#include "interpreter/syntax/microsoft/mends.hpp"

#include <algorithm>
#include <array>

#include "interpreter/syntax/characters.hpp"
#include "interpreter/syntax/likely_word.hpp"
#include "interpreter/syntax/listing.hpp"
#include "interpreter/syntax/microsoft/keywords.hpp"
#include "interpreter/syntax/microsoft/parser.hpp"
#include "interpreter/syntax/wording.hpp"

namespace inkey::syntax::microsoft {
namespace {

/// No machine of the time took a longer line.
constexpr std::size_t kLongestLine = 255;
constexpr std::size_t kContext = 20;

struct Slip {
    char seen;
    char meant;
};

/// A character that a Spectrum lacks has become a question mark.
constexpr std::array kLookAlikes = {
    Slip{'S', '$'}, Slip{'s', '$'},  Slip{'O', '0'}, Slip{'o', '0'}, Slip{'l', '1'}, Slip{'I', '1'},
    Slip{'S', '5'}, Slip{'B', '8'},  Slip{'0', 'O'}, Slip{'?', ';'}, Slip{'?', '"'}, Slip{'?', '-'},
    Slip{'?', '*'}, Slip{';', ':'},  Slip{':', ';'}, Slip{',', '*'}, Slip{'.', ','}, Slip{',', '.'},
    Slip{'-', '='}, Slip{'\'', '"'}, Slip{'{', '('}, Slip{'[', '('}, Slip{'}', ')'}, Slip{']', ')'},
    Slip{'<', '('}, Slip{'>', ')'},  Slip{'(', '<'}, Slip{')', '>'}, Slip{'*', '='}, Slip{'R', '8'},
};

constexpr auto kOftenLost = std::to_array<std::string_view>({")", "THEN ", ":", ";", ",", "=", "*"});

bool isWordCharacter(char code) { return isAlphanumeric(code) || code == '$'; }

std::vector<std::string> supportedKeywords() {
    std::vector<std::string> spellings;
    for (const Word& word : allWords())
        if (word.standing != Standing::unsupported) spellings.emplace_back(word.spelling);
    return spellings;
}

class Mender {
public:
    Mender(std::string_view line, const Declarations& declarations) : line_(line), declarations_(declarations) {
        const ParsedLine parsed = readLine(line, declarations).parsed;
        error_ = parsed.errors.front();
        errorCount_ = parsed.errors.size();
        for (const Statement& statement : parsed.statements)
            if (statement.span.begin <= error_.offset && statement.span.end > statement.span.begin)
                span_ = statement.span;
    }

    std::optional<std::string> find() {
        if (namesUnsupportedWord(error_)) return std::nullopt;
        const bool found = mendsKeyword() || mendsLookAlike() || mendsLostDollar() || mendsLostBreak() ||
                           mendsLostQuote() || mendsLostRem() || mendsLostSymbol() || tries(error_.offset, 1, "");
        return found && !mend_.empty() ? std::optional(printable(mend_)) : std::nullopt;
    }

private:
    /// The places in the statement that are outside strings, the nearest to the error first.
    std::vector<std::size_t> places() const {
        std::vector<std::size_t> found;
        bool quoted = false;
        for (std::size_t at = span_.begin; at <= span_.end && at < line_.size(); ++at) {
            if (!quoted) found.push_back(at);
            quoted ^= line_[at] == '"';
        }
        std::ranges::stable_sort(
            found, {}, [&](std::size_t at) { return std::max(at, error_.offset) - std::min(at, error_.offset); });
        return found;
    }

    /// Zero unless a word starts here.
    std::size_t lengthOfWord(std::size_t at) const {
        if (at > 0 && isWordCharacter(line_[at - 1])) return 0;
        return std::find_if_not(line_.begin() + at, line_.end(), isWordCharacter) - line_.begin() - at;
    }

    // The slip may have left a symbol in the word, as in AN> for AND.
    bool mendsKeyword() {
        static const std::vector<std::string> keywords = supportedKeywords();
        for (const std::size_t at : places()) {
            const std::size_t length = lengthOfWord(at);
            if (length < 2) continue;
            const std::string word = upperCase(line_.substr(at, length + 1));
            if (isKnown(word.substr(0, length), keywords)) continue;
            for (const std::string& keyword : keywords)
                for (const std::size_t taken : {length, word.size()})
                    if (likelyWord(word.substr(0, taken), {&keyword, 1}) && tries(at, taken, keyword)) return true;
        }
        return false;
    }

    bool isKnown(const std::string& word, const std::vector<std::string>& keywords) const {
        return std::ranges::binary_search(keywords, word) || (isLetter(word[0]) && isAssigned(word));
    }

    bool isAssigned(std::string_view word) const {
        const std::string name = declarations_.fullName(lowerCase(word));
        return declarations_.assigned.contains(name) || declarations_.assigned.contains(nameInUse(name, true));
    }

    bool mendsLookAlike() {
        for (const std::size_t at : places())
            for (const Slip& slip : kLookAlikes)
                if (line_[at] == slip.seen && tries(at, 1, {&slip.meant, 1})) return true;
        return false;
    }

    bool mendsLostDollar() {
        return std::ranges::any_of(places(), [&](std::size_t at) {
            const std::size_t length = isLetter(line_[at]) ? lengthOfWord(at) : 0;
            return length > 0 && isAssigned(std::string(line_.substr(at, length)) + '$') &&
                   tries(at + length, 0, "$");
        });
    }

    // Only an opening quote can be missed, since the end of the line will do for a closing one.
    bool mendsLostQuote() {
        if (std::ranges::count(line_, '"') % 2 == 0) return false;
        const std::size_t operands = line_.find(' ', span_.begin);
        return operands < line_.find('"', span_.begin) && tries(operands + 1, 0, "\"");
    }

    // Two lines have run together, as in A=1 20 RETURN.
    bool mendsLostBreak() {
        const std::string_view rest = line_.substr(std::min(error_.offset, line_.size()));
        const std::size_t space = rest.find_first_not_of("0123456789");
        if (space == 0 || space == std::string_view::npos || rest[space] != ' ') return false;
        if (error_.offset == span_.begin || !tries(error_.offset, space, ":")) return false;
        mend_ = "to start a new line at " + std::string(rest.substr(0, space));
        return true;
    }

    bool mendsLostRem() {
        const bool isProse = line_.substr(span_.begin).find_first_of("=\"(") == std::string_view::npos;
        return error_.offset == span_.begin && isProse && tries(span_.begin, 0, "REM ");
    }

    bool mendsLostSymbol() {
        return std::ranges::any_of(kOftenLost,
                                   [&](std::string_view lost) { return tries(error_.offset, 0, lost); });
    }

    bool tries(std::size_t at, std::size_t length, std::string_view replacement) {
        const std::string mended = std::string(line_).replace(at, length, replacement);
        const std::vector<SyntaxError> errors = readLine(mended, declarations_).parsed.errors;
        if (errors.size() >= errorCount_ || (!errors.empty() && errors[0].offset <= span_.end)) return false;
        mend_ = wordsAround(mended, at, at + replacement.size());
        return true;
    }

    static std::string wordsAround(std::string_view text, std::size_t begin, std::size_t end) {
        const auto parts = [&](std::size_t at) { return text[at] == ' ' || text[at] == ':'; };
        const std::size_t earliest = begin - std::min(begin, kContext);
        const std::size_t latest = std::min(end + kContext, text.size());
        while (begin > earliest && !parts(begin - 1)) --begin;
        while (end < latest && !parts(end)) ++end;
        return std::string(text.substr(begin, end - begin));
    }

    std::string_view line_;
    const Declarations& declarations_;
    SyntaxError error_;
    std::size_t errorCount_ = 0;
    Span span_;  ///< Of the bad statement.
    std::string mend_;
};

}  // namespace

std::optional<std::string> likelyMend(std::string_view line, const Declarations& declarations) {
    return line.size() <= kLongestLine ? Mender(line, declarations).find() : std::nullopt;
}

}  // namespace inkey::syntax::microsoft
