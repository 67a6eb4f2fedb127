// Small pieces of the text that people type at inkey's tools, and that they read back.
#pragma once

#include <algorithm>
#include <charconv>
#include <optional>
#include <string>
#include <string_view>

#include "interpreter/syntax/characters.hpp"

namespace inkey::syntax {

constexpr std::string_view kAsciiBlanks = " \t\r";

constexpr std::string_view trimBlanks(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(kAsciiBlanks), text.size()));
    return text.substr(0, text.find_last_not_of(kAsciiBlanks) + 1);
}

/// Takes the first line off the text, and gives it without its end.
constexpr std::string_view takeLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

inline std::string lowerCase(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), toLower);
    return lower;
}

inline std::string upperCase(std::string_view text) {
    std::string upper(text);
    std::ranges::transform(upper, upper.begin(), toUpper);
    return upper;
}

/// A name as the tree has it: in lower case, and without spaces.
inline std::string foldedName(std::string_view typed) {
    std::string name = lowerCase(typed);
    std::erase(name, ' ');
    return name;
}

/// Nothing unless all of the text is one number, and the type can hold it.
template <typename Integer>
std::optional<Integer> wholeNumber(std::string_view text, int base = 10) {
    Integer value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

/// Such as "1 error" or "2 errors".
inline std::string counted(std::size_t count, std::string_view noun) {
    return std::to_string(count).append(" ").append(noun).append(count == 1 ? "" : "s");
}

/// As BASIC writes a string, with each quote inside it doubled.
inline std::string inQuotes(std::string_view text) {
    std::string quoted = "\"";
    for (const char code : text) quoted.append(code == '"' ? 2 : 1, code);
    return quoted + '"';
}

}  // namespace inkey::syntax
