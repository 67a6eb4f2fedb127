#include "interpreter/syntax/slips.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "interpreter/syntax/characters.hpp"
#include "interpreter/syntax/keyword.hpp"
#include "interpreter/syntax/likely_word.hpp"
#include "interpreter/syntax/wording.hpp"

namespace inkey::syntax {
namespace {

std::string_view lettersAt(std::string_view text, std::size_t at) {
    const std::string_view rest = text.substr(at);
    return {rest.begin(), std::ranges::find_if_not(rest, isLetter)};
}

/// A name may have spaces in it, so the parser can be past the ELSE before it finds anything wrong.
bool hasElseBy(std::string_view statement, std::size_t last) {
    bool quoted = false;
    for (std::size_t at = 0; at <= last && at < statement.size(); ++at) {
        quoted ^= statement[at] == '"';
        if (quoted) continue;
        if (statement[at] == control::kNumber) at += kHiddenNumberSize - 1;
        const std::string_view word = lettersAt(statement, std::min(at, statement.size()));
        if (lowerCase(word) == "else") return true;
        if (!word.empty()) at += word.size() - 1;
    }
    return false;
}

/// As they are typed, so GO SUB is GOSUB.
std::vector<std::string> commandSpellings() {
    std::vector<std::string> spellings;
    for (int code = codeOf(Keyword::defFn); code <= codeOf(Keyword::copy); ++code) {
        std::string& word = spellings.emplace_back(spelling(static_cast<Keyword>(code)));
        std::erase_if(word, [](char letter) { return !isLetter(letter); });
    }
    return spellings;
}

std::optional<std::string> likelyCommand(std::string_view statement) {
    static const std::vector<std::string> commands = commandSpellings();
    const std::string word = upperCase(lettersAt(statement, 0));
    const std::string_view rest = trimBlanks(statement.substr(word.size()));
    if (word.size() < 3 || rest.starts_with('=')) return std::nullopt;
    return likelyWord(word, commands);
}

}  // namespace

SyntaxError explained(SyntaxError error, std::string_view line, Span statement) {
    const std::string_view text = statement.of(line);
    if (error.offset < statement.begin || error.numberTooBig) return error;
    if (hasElseBy(text, error.offset - statement.begin)) {
        error.message = "Sinclair BASIC has no ELSE: use a second IF";
    } else if (error.message.starts_with("a statement starts with a keyword")) {
        if (const std::optional<std::string> command = likelyCommand(text))
            error.message = fmt::format("a statement starts with a keyword: did you mean {}?", *command);
    }
    return error;
}

}  // namespace inkey::syntax
