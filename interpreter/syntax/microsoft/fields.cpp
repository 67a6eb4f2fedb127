#include "interpreter/syntax/microsoft/fields.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <string>

#include "interpreter/number/arithmetic.hpp"
#include "interpreter/number/rounded.hpp"
#include "interpreter/syntax/characters.hpp"

namespace inkey::syntax::microsoft {
namespace {

void dropSpaces(std::string_view& text) { text.remove_prefix(std::min(text.find_first_not_of(' '), text.size())); }

std::string_view takeUpTo(std::string_view& text, char stop) {
    const std::string_view taken = text.substr(0, text.find(stop));
    text.remove_prefix(taken.size());
    return taken;
}

bool takePrefix(std::string_view& text, char prefix) {
    const bool found = text.starts_with(prefix);
    if (found) text.remove_prefix(1);
    return found;
}

std::string_view takeField(std::string_view& text) {
    dropSpaces(text);
    if (!takePrefix(text, '"')) {
        const std::string_view field = takeUpTo(text, ',');
        return field.substr(0, field.find_last_not_of(' ') + 1);
    }
    const std::string_view field = takeUpTo(text, '"');
    takePrefix(text, '"');
    dropSpaces(text);
    return field;
}

// &H1F, &O17 or &17. The sixteenth bit is the sign.
std::optional<number::Literal> readBits(std::string_view text) {
    const char base = text.size() > 1 ? toUpper(text[1]) : '\0';
    const char* const digits = text.data() + (base == 'H' || base == 'O' ? 2 : 1);
    std::uint16_t bits = 0;
    const auto [end, error] = std::from_chars(digits, text.data() + text.size(), bits, base == 'H' ? 16 : 8);
    if (error == std::errc::result_out_of_range) number::throwTooBig();
    if (error != std::errc()) return std::nullopt;
    return number::Literal{number::Number::small(static_cast<std::int16_t>(bits)),
                           static_cast<std::size_t>(end - text.data())};
}

struct SignedNumber {
    number::Number value;
    bool isAllOfText = false;
};

// Spaces mean nothing here, even between digits.
SignedNumber readSigned(std::string_view text) {
    std::string packed(text);
    std::erase(packed, ' ');
    std::string_view digits = packed;
    const bool negative = takePrefix(digits, '-');
    if (!negative) takePrefix(digits, '+');
    const number::Literal literal = readLiteral(digits).value_or(number::Literal{{}, 0});
    // GW-BASIC takes an exponent's letter with no digits on either side of it.
    const std::string_view rest = digits.substr(literal.length);
    const bool isAll = rest.empty() || (rest.size() == 1 && (toUpper(rest[0]) == 'D' || toUpper(rest[0]) == 'E'));
    return {negative ? number::negate(literal.value) : literal.value, isAll};
}

}  // namespace

// A double's exponent follows a D, and a suffix gives the literal's type, but here all numbers are of one kind.
std::optional<number::Literal> readLiteral(std::string_view text) {
    if (text.starts_with('&')) return readBits(text);
    std::string decimal(text.substr(0, text.find_first_not_of("0123456789.DdEe+-")));
    std::ranges::replace_if(
        decimal, [](char code) { return toUpper(code) == 'D'; }, 'E');
    std::optional<number::Literal> literal = number::roundedLiteral(decimal);
    if (literal && text.substr(literal->length, 1).find_first_of("%!#") == 0) ++literal->length;
    return literal;
}

std::optional<std::vector<std::string_view>> splitFields(std::string_view text) {
    std::vector<std::string_view> fields;
    do fields.push_back(takeField(text));
    while (takePrefix(text, ','));
    if (!text.empty()) return std::nullopt;
    return fields;
}

std::optional<number::Number> numberInField(std::string_view field) {
    const SignedNumber read = readSigned(field);
    return read.isAllOfText ? std::optional(read.value) : std::nullopt;
}

number::Number leadingNumber(std::string_view text) { return readSigned(text).value; }

std::size_t lengthOfStatement(std::string_view text) {
    bool inQuotes = false;
    std::size_t length = 0;
    for (; length < text.size() && (inQuotes || text[length] != ':'); ++length) inQuotes ^= text[length] == '"';
    return length;
}

}  // namespace inkey::syntax::microsoft
