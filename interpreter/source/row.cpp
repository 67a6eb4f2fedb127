#include "interpreter/source/row.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <climits>

#include "interpreter/syntax/characters.hpp"
#include "interpreter/syntax/spelling.hpp"

namespace inkey::source {
namespace {

constexpr std::string_view kDigits = "0123456789";
constexpr std::array<std::string_view, 12> kBlanks = {" ",      "\t",     "\f",     "\u00A0", "\u2002", "\u2003",
                                                      "\u2007", "\u2009", "\u200B", "\u202F", "\u3000", "\uFEFF"};

bool isWordThenOnly(std::string_view text, std::string_view word, std::string_view allowed) {
    return startsWith(text, word) && text.find_first_not_of(allowed, word.size()) == std::string_view::npos;
}

}  // namespace

bool Row::isDirective() const {
    return content.starts_with('#') || isWordThenOnly(content, "check ", " 0123456789ABCDEFabcdef") ||
           isWordThenOnly(content, "auto ", " -0123456789") || startsWith(content, "auto @") ||
           (content.starts_with("Var ") && content.find(':') < content.find('=') &&
            content.find('=') != std::string_view::npos);
}

std::optional<int> Row::number() const {
    if (blank() || !syntax::isDigit(content[0])) return std::nullopt;
    int value = INT_MAX;
    std::from_chars(content.data(), content.data() + content.size(), value);
    return value;
}

std::string_view Row::afterNumber() const {
    std::string_view rest = content.substr(std::min(content.find_first_not_of(kDigits), content.size()));
    // LIST marks the current line.
    if (number() && rest.starts_with('>')) rest.remove_prefix(1);
    return trimmed(rest);
}

bool Row::startsStatement() const { return number() && startsWithCommand(afterNumber()); }

bool Row::endsWithBackslash() const { return (content.size() - (content.find_last_not_of('\\') + 1)) % 2 == 1; }

bool Row::namesStream() const { return content.size() > 1 && content[0] == '#' && syntax::isDigit(content[1]); }

std::vector<Row> splitRows(std::string_view text) {
    std::vector<Row> rows;
    for (std::size_t begin = 0; begin <= text.size();) {
        const std::string_view whole = text.substr(begin, text.find('\n', begin) - begin);
        rows.push_back({whole, trimmed(whole)});
        begin += whole.size() + 1;
    }
    return rows;
}

bool startsWithCommand(std::string_view text) {
    const auto keywords = syntax::keywordsAt(lowerCase(text.substr(0, kLongestKeyword)), 0);
    return !keywords.empty() && syntax::isCommand(keywords[0].keyword);
}

bool startsWithLabel(std::string_view text) { return text.starts_with('@') && text.find(':') < text.find(' '); }

bool startsWith(std::string_view text, std::string_view word) {
    return std::ranges::equal(text.substr(0, word.size()), word, {}, syntax::toLower);
}

std::string_view trimmed(std::string_view text) {
    const auto isVisibleAscii = [](char code) { return code > ' ' && code <= '~'; };
    for (std::size_t before = 0; before != text.size();) {
        if (!text.empty() && isVisibleAscii(text.front()) && isVisibleAscii(text.back())) break;
        before = text.size();
        for (const std::string_view blank : kBlanks) {
            while (text.starts_with(blank)) text.remove_prefix(blank.size());
            while (text.ends_with(blank)) text.remove_suffix(blank.size());
        }
    }
    return text;
}

}  // namespace inkey::source
