#include "interpreter/tools/debug/arguments.hpp"

#include <fmt/format.h>

#include "interpreter/syntax/wording.hpp"
#include "interpreter/tools/debug/breakpoint.hpp"
#include "screen/display/characters.hpp"

namespace inkey::debug {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

/// The text in lower case, with what is inside quotes and brackets hidden.
std::string outline(std::string_view text) {
    std::string shape = syntax::lowerCase(text);
    bool isQuoted = false;
    int depth = 0;
    for (char& letter : shape) {
        if (letter == '"') isQuoted = !isQuoted;
        if (!isQuoted) depth += (letter == '(' ? 1 : 0) - (letter == ')' ? 1 : 0);
        if (isQuoted || depth > 0) letter = '_';
    }
    return shape;
}

}  // namespace

std::string_view takeWord(std::string_view& text) {
    text = syntax::trimBlanks(text);
    const std::string_view word = text.substr(0, text.find_first_of(syntax::kAsciiBlanks));
    text = syntax::trimBlanks(text.substr(word.size()));
    return word;
}

std::optional<std::string_view> takeClause(std::string_view& text, std::string_view keyword) {
    const std::size_t at = (outline(text) + ' ').rfind(fmt::format(" {} ", keyword));
    if (at == kNowhere) return std::nullopt;
    const std::string_view clause = syntax::trimBlanks(text.substr(at + 1 + keyword.size()));
    if (clause.empty()) throw UserError(fmt::format("something must follow \"{}\"", keyword));
    text = syntax::trimBlanks(text.substr(0, at));
    return clause;
}

std::pair<std::string_view, std::string_view> splitAssignment(std::string_view text) {
    const std::size_t at = outline(text).find('=');
    if (at == kNowhere) throw UserError("an = is missing, as in: set h=20");
    return {syntax::trimBlanks(text.substr(0, at)), syntax::trimBlanks(text.substr(at + 1))};
}

std::pair<std::string_view, std::string_view> splitAtComma(std::string_view text) {
    const std::size_t at = outline(text).find(',');
    if (at == kNowhere) return {text, {}};
    return {syntax::trimBlanks(text.substr(0, at)), syntax::trimBlanks(text.substr(at + 1))};
}

std::string_view unquoted(std::string_view text) {
    return text.size() > 2 && text.starts_with('"') && text.ends_with('"') ? text.substr(1, text.size() - 2) : text;
}

int readWhole(std::string_view word, std::string_view what, int lowest, int highest) {
    if (word.empty()) throw UserError(fmt::format("{} is missing", what));
    const std::optional<int> value = syntax::wholeNumber<int>(word);
    if (value && *value >= lowest && *value <= highest) return *value;
    throw UserError(fmt::format("\"{}\" is not {} from {} to {}", screen::safeText(word), what, lowest, highest));
}

void expectNoMore(std::string_view rest) {
    if (!rest.empty()) throw UserError(fmt::format("did not expect \"{}\"", screen::safeText(rest)));
}

}  // namespace inkey::debug
