#include "interpreter/source/variable_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <stdexcept>

#include "interpreter/number/rounded.hpp"
#include "interpreter/source/row.hpp"
#include "interpreter/syntax/characters.hpp"
#include "interpreter/syntax/spelling.hpp"
#include "interpreter/tape/tape_file.hpp"

namespace inkey::source {
namespace {

using number::Number;
using VariableKind = tape::SavedVariable::Kind;

/// In the order of SavedVariable::Kind.
constexpr std::array<std::string_view, 5> kKindNames = {"Num", "NumFOR", "Str", "NumArray", "StrArray"};
constexpr std::size_t kLoopNumbers = 3;
constexpr std::size_t kMaxDimensions = 255;

void require(bool holds, std::string_view complaint) {
    if (!holds) throw std::invalid_argument(fmt::format("this saved variable {}", complaint));
}

bool holdsCharacters(VariableKind kind) {
    return kind == VariableKind::string || kind == VariableKind::characterArray;
}

Number numberFromText(std::string_view text) {
    const bool isNegative = text.starts_with('-');
    const auto size = number::readDecimal(text.substr(isNegative ? 1 : 0));
    require(size && size->length + isNegative == text.size(), "has something else where a number should be");
    const double value = isNegative ? -size->value : size->value;
    try {
        const Number nearest = Number::nearest(value);
        const bool floating = text.ends_with(".0") && nearest.isSmall() && !nearest.isZero();
        return floating ? Number::fromBits(std::bit_cast<std::int64_t>(value)) : nearest;
    } catch (const number::Error&) {
        throw std::invalid_argument("this saved variable has a number that is too big");
    }
}

std::string numberToText(Number value) {
    if (value.isSmall()) return std::to_string(value.bits());
    if (Number::nearest(value.toDouble()).isSmall()) return fmt::format("{:.1f}", value.toDouble());
    // Eleven digits always tell 32 bits apart, and nine usually do.
    const std::string shorter = fmt::format("{:.9g}", value.toDouble());
    return numberFromText(shorter) == value ? shorter : fmt::format("{:.11g}", value.toDouble());
}

std::vector<Number> numberList(std::string_view text) {
    std::vector<Number> numbers;
    for (std::size_t begin = 0; begin <= text.size();) {
        const std::string_view item = text.substr(begin, text.find(',', begin) - begin);
        numbers.push_back(numberFromText(trimmed(item)));
        begin += item.size() + 1;
    }
    return numbers;
}

int countFrom(Number value) {
    require(value.isSmall() && !value.isNegative(), "has a size or a line that is not a whole number up to 65535");
    return static_cast<int>(value.bits());
}

/// Gives the number of elements.
std::size_t readSizes(std::string_view brackets, tape::SavedVariable& array) {
    require(brackets.starts_with('(') && brackets.ends_with(')'), "needs its sizes in brackets");
    std::size_t count = 1;
    for (const Number size : numberList(brackets.substr(1, brackets.size() - 2))) {
        count *= array.sizes.emplace_back(countFrom(size));
        require(count > 0 && count <= tape::kMaxBlockSize && array.sizes.size() <= kMaxDimensions,
                "has sizes that do not fit a Spectrum");
    }
    return count;
}

/// Quotes inside are not doubled, so a string of the full width wins over one that ends sooner.
std::string readStrings(std::string_view text, syntax::Escapes style, std::optional<std::size_t> width) {
    const auto characters = syntax::readCharacters(text, style);
    const std::string marks = syntax::foldedText(characters) + ',';
    std::string all;
    for (std::size_t open = 0; open < characters.size();) {
        std::size_t close = width ? std::min(open + 1 + *width, characters.size()) : characters.size() - 1;
        if (width && marks.compare(close, 2, "\",") != 0) close = marks.find("\",", open + 1);
        require(marks[open] == '"' && close > open && close < marks.size() && marks[close] == '"',
                "needs its text in quotes");
        const std::size_t end = all.size() + width.value_or(close - open - 1);
        for (std::size_t at = open + 1; at < close; ++at) all += characters[at].code;
        require(all.size() <= end && end <= tape::kMaxBlockSize, "has more text than it can hold");
        all.resize(end, ' ');
        open = marks.find_first_not_of(' ', close + 2);
    }
    return all;
}

/// BASin writes all the rows of an array as one string, which may stop short, and people write a string for each.
std::string readRows(std::string_view text, syntax::Escapes style, std::size_t width, std::size_t count) {
    try {
        std::string rows = readStrings(text, style, width);
        if (rows.size() == count || syntax::readCharacters(text, style).size() != count + 2)
            return rows.append(count - std::min(count, rows.size()), ' ');
    } catch (const std::invalid_argument&) {
        // It is no list of rows.
    }
    return readStrings(text, style, count);
}

void readLoop(tape::SavedVariable& loop) {
    require(loop.numbers.size() == kLoopNumbers + 2, "needs a value, a limit, a step, a line and a statement");
    loop.loopLine = countFrom(loop.numbers[kLoopNumbers]);
    loop.loopStatement = countFrom(loop.numbers.back());
    loop.numbers.resize(kLoopNumbers);
}

void checkName(const tape::SavedVariable& variable) {
    const std::string& name = variable.name;
    const bool fits =
        variable.kind == VariableKind::number
            ? std::ranges::all_of(name, syntax::isAlphanumeric)
            : name.size() == 1 || (holdsCharacters(variable.kind) && name.size() == 2 && name[1] == '$');
    require(!name.empty() && syntax::isLetter(name[0]) && fits, "has a name that its kind cannot have");
}

VariableKind kindNamed(std::string_view name) {
    const auto found = std::ranges::find(kKindNames, lowerCase(name), lowerCase);
    require(found != kKindNames.end(), fmt::format("is none of {}", fmt::join(kKindNames, ", ")));
    return static_cast<VariableKind>(found - kKindNames.begin());
}

std::string escapedInQuotes(std::string_view characters) {
    std::string text = "\"";
    for (const char code : characters)
        text += code == '"' || code == '{' ? syntax::byteEscape(code) : syntax::escape(code);
    return text + '"';
}

}  // namespace

tape::SavedVariable readVariable(std::string_view text, syntax::Escapes style) {
    const std::size_t colon = text.find(':');
    const std::size_t equals = text.find('=');
    require(colon < equals && equals != std::string_view::npos, "should be written like Var n: Num = 4");
    const std::string_view type = trimmed(text.substr(colon + 1, equals - colon - 1));
    const std::string_view values = trimmed(text.substr(equals + 1));
    const std::size_t bracket = std::min(type.find('('), type.size());

    tape::SavedVariable variable{.kind = kindNamed(trimmed(type.substr(0, bracket))),
                                 .name = syntax::foldedName(text.substr(0, colon))};
    checkName(variable);
    const std::size_t count =
        variable.kind >= VariableKind::numberArray ? readSizes(type.substr(bracket), variable) : 1;
    if (variable.kind == VariableKind::characterArray)
        variable.characters = readRows(values, style, variable.sizes.back(), count);
    else if (variable.kind == VariableKind::string)
        variable.characters = readStrings(values, style, std::nullopt);
    else
        variable.numbers = numberList(values);
    if (variable.kind == VariableKind::loop)
        readLoop(variable);
    else if (variable.kind != VariableKind::string)
        require(variable.numbers.size() + variable.characters.size() == count, "has the wrong number of values");
    return variable;
}

std::string writeVariable(const tape::SavedVariable& variable) {
    std::vector<std::string> values;
    std::ranges::transform(variable.numbers, std::back_inserter(values), numberToText);
    if (variable.kind == VariableKind::loop)
        values.push_back(fmt::format("{}, {}", variable.loopLine, variable.loopStatement));
    if (variable.kind == VariableKind::string) values.push_back(escapedInQuotes(variable.characters));
    if (variable.kind == VariableKind::characterArray)
        for (std::size_t at = 0; at < variable.characters.size(); at += variable.sizes.back())
            values.push_back(escapedInQuotes(variable.characters.substr(at, variable.sizes.back())));
    const std::string sizes = variable.sizes.empty() ? "" : fmt::format("({})", fmt::join(variable.sizes, ", "));
    return fmt::format("{}: {}{} = {}", variable.name, kKindNames[static_cast<std::size_t>(variable.kind)], sizes,
                       fmt::join(values, ", "));
}

}  // namespace inkey::source
