#include "interpreter/tools/golden/words.hpp"

#include <fmt/format.h>

#include <array>
#include <charconv>

#include "interpreter/source/encoding.hpp"
#include "interpreter/syntax/wording.hpp"
#include "screen/display/characters.hpp"

namespace inkey::golden {
namespace {

void checkVersion(Words words, std::string_view kind) {
    if (!words.accept("inkey") || !words.accept(kind))
        words.fail(fmt::format("a {0} starts with the line \"inkey {0} {1}\"", kind, kFormatVersion));
    if (const auto version = words.number("the format's version", 1, UINT32_MAX); version > kFormatVersion)
        throw NewerFormat(words.line(),
                          fmt::format("this {} is in format {}, and this inkey reads up to {}: use a newer inkey",
                                      kind, version, kFormatVersion));
    words.dropComment();
    words.end();
}

}  // namespace

Words::Words(std::string_view text, int line) : rest_(syntax::trimBlanks(text)), line_(line) {}

std::string_view Words::take(std::size_t length) {
    const std::string_view taken = rest_.substr(0, length);
    rest_ = syntax::trimBlanks(rest_.substr(taken.size()));
    return taken;
}

std::string_view Words::peek() const { return rest_.substr(0, rest_.find_first_of(" \t\"*", 1)); }

bool Words::accept(std::string_view word) { return peek() == word && !take(word.size()).empty(); }

bool Words::accept(char mark) { return rest_.starts_with(mark) && !take(1).empty(); }

std::string_view Words::word(std::string_view what) {
    if (atEnd()) expected(what);
    return take(peek().size());
}

std::uint64_t Words::number(std::string_view what, std::uint64_t least, std::uint64_t most) {
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
    if (error != std::errc() || value < least || value > most)
        expected(fmt::format("{} from {} to {}", what, least, most));
    take(end - rest_.data());
    return value;
}

std::string Words::quoted(std::string_view what) {
    if (!atQuote()) expected(fmt::format("{} in quotes", what));
    std::string text;
    for (std::size_t at = 1; at < rest_.size(); ++at) {
        if (rest_[at] == '"' && !rest_.substr(++at).starts_with('"')) {
            take(at);
            return text;
        }
        text += rest_[at];
    }
    fail("the closing quote is missing");
}

std::string_view Words::rest(std::string_view what) {
    if (atEnd()) expected(what);
    return take(rest_.size());
}

void Words::dropComment() {
    bool inQuotes = false;
    for (std::size_t at = 1; at < rest_.size(); ++at) {
        inQuotes ^= rest_[at - 1] == '"';
        if (!inQuotes && rest_[at] == '#' && syntax::kAsciiBlanks.find(rest_[at - 1]) != std::string_view::npos)
            rest_ = syntax::trimBlanks(rest_.substr(0, at));
    }
    if (rest_.starts_with('#')) rest_ = {};
}

void Words::end() const {
    if (!atEnd()) expected("the end of the line");
}

void Words::fail(const std::string& cause) const { throw LineError(line_, cause); }

void Words::expected(std::string_view what) const {
    constexpr std::size_t kLongestShown = 40;
    if (atEnd()) fail(fmt::format("expected {} at the end of the line", what));
    fail(fmt::format("expected {}, and found '{}'", what, peek().substr(0, kLongestShown)));
}

std::string versionLine(std::string_view kind) { return fmt::format("inkey {} {}\n", kind, kFormatVersion); }

std::string plainText(std::string_view bytes, bool keepsQuoted) {
    constexpr std::array<std::string_view, 3> kHardSpaces = {"\u00A0", "\u2007", "\u202F"};
    const std::optional<std::string> text = source::decodeText(bytes);
    if (!text) throw LineError(0, "this is a binary file, not text");
    std::string plain;
    bool inQuotes = false;
    for (const char byte : *text) {
        plain += byte;
        inQuotes = keepsQuoted && byte != '\n' && inQuotes != (byte == '"');
        if (inQuotes || (byte & 0x80) == 0) continue;
        for (const std::string_view space : kHardSpaces)
            if (plain.ends_with(space)) plain.replace(plain.size() - space.size(), space.size(), " ");
    }
    return plain;
}

std::vector<Words> linesAfterVersion(std::string_view text, std::string_view kind) {
    std::vector<Words> lines;
    for (int number = 1; !text.empty(); ++number)
        if (const Words words(syntax::takeLine(text), number); !words.atEnd() && !words.peek().starts_with('#'))
            lines.push_back(words);
    checkVersion(lines.empty() ? Words("", 1) : lines.front(), kind);
    lines.erase(lines.begin());
    return lines;
}

std::string safeLines(std::string_view text) {
    std::string safe;
    for (std::size_t end = 0; (end = text.find('\n')) != std::string_view::npos; text.remove_prefix(end + 1))
        safe += screen::safeText(text.substr(0, end)) + '\n';
    return safe + screen::safeText(text);
}

}  // namespace inkey::golden
