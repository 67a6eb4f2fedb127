#include "interpreter/syntax/escapes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "interpreter/syntax/characters.hpp"
#include "interpreter/syntax/keyword.hpp"
#include "interpreter/syntax/wording.hpp"
#include "screen/display/characters.hpp"

namespace inkey::syntax {
namespace {

constexpr char kCopyright = 127;
constexpr std::size_t kLongestBraces = 40;
constexpr std::size_t kBasinByteSize = 5;
/// Half of a block graphic: empty, top, bottom, both.
constexpr std::string_view kHalves = " '.:";
constexpr std::array kRightHalfBits = {0, 1, 4, 5};

using Bytes = std::optional<std::string>;

Bytes oneByte(int code) { return std::string(1, static_cast<char>(code)); }

Bytes udgOf(char letter) {
    const int index = toLower(letter) - 'a';
    return index >= 0 && index < kUdgCount ? oneByte(kFirstUdg + index) : std::nullopt;
}

Bytes takeByte(std::string_view& text) {
    std::uint8_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc()) return std::nullopt;
    text.remove_prefix(end - text.data());
    return oneByte(value);
}

Bytes wholeByte(std::string_view text, int base = 10) {
    const std::optional<std::uint8_t> byte = wholeNumber<std::uint8_t>(text, base);
    return byte ? oneByte(*byte) : std::nullopt;
}

bool takePrefix(std::string_view& text, std::string_view prefix) {
    if (upperCase(text.substr(0, prefix.size())) != upperCase(prefix)) return false;
    text.remove_prefix(prefix.size());
    return true;
}

/// A control code with the numbers that follow it. TAB's second may be left out.
Bytes takeOperands(char code, std::string_view& text) {
    while (takePrefix(text, " ")) continue;
    const Bytes first = takeByte(text);
    if (!first) return std::nullopt;
    if (operandCount(code) == 1) return code + *first;
    if (!takePrefix(text, ",")) return code == control::kTab ? Bytes(code + *first + '\0') : std::nullopt;
    while (takePrefix(text, " ")) continue;
    const Bytes second = takeByte(text);
    return second ? Bytes(code + *first + *second) : std::nullopt;
}

Bytes takeBasinControl(std::string_view& text) {
    if (takePrefix(text, "vi")) return std::string{control::kInverse, 1};
    if (takePrefix(text, "vn")) return std::string{control::kInverse, 0};
    const std::size_t index = std::string_view("ipfbvoat").find(toLower(text.front()));
    if (index == std::string_view::npos) return std::nullopt;
    text.remove_prefix(1);
    return takeOperands(static_cast<char>(control::kInk + index), text);
}

Bytes basinControls(std::string_view text) {
    std::string bytes;
    while (!text.empty()) {
        const Bytes next = takeBasinControl(text);
        if (!next) return std::nullopt;
        bytes += *next;
    }
    return bytes.empty() ? std::nullopt : Bytes(bytes);
}

Bytes bas2tapControl(std::string_view text) {
    using enum Keyword;
    char byte = control::kInk;
    for (const Keyword keyword : {ink, paper, flash, bright, inverse, over, at, tab}) {
        if (takePrefix(text, spelling(keyword))) {
            Bytes bytes = takeOperands(byte, text);
            return text.empty() ? bytes : std::nullopt;
        }
        ++byte;
    }
    return std::nullopt;
}

Bytes insideBas2tapBraces(std::string_view text) {
    if (text.size() == 1) return udgOf(text[0]);
    if (text == "(C)" || text == "(c)") return oneByte(kCopyright);
    // These two name a channel in OPEN #.
    for (const Keyword keyword : {Keyword::code, Keyword::cat})
        if (upperCase(text) == spelling(keyword)) return oneByte(codeOf(keyword));
    if (text.size() != 2) return bas2tapControl(text);
    if (text[1] >= '1' && text[1] <= '8') {
        const int key = (text[1] - '0') % 8;
        if (text[0] == '-') return oneByte(kFirstBlock + key);
        if (text[0] == '+') return oneByte(kFirstUdg - 1 - key);
    }
    return wholeByte(text, 16);
}

Bytes insideBackslashBraces(std::string_view text, Escapes style) {
    if (takePrefix(text, "0x")) return wholeByte(text, 16);
    // zmakebas reads a number as C does.
    if (Bytes octal = text.starts_with('0') ? wholeByte(text, 8) : std::nullopt) return octal;
    if (Bytes byte = wholeByte(text)) return byte;
    return style == Escapes::basin ? basinControls(text) : std::nullopt;
}

std::optional<Escape> escapeOf(Bytes bytes, std::size_t length) {
    if (!bytes) return std::nullopt;
    return Escape{std::move(*bytes), length};
}

std::optional<Escape> readBraces(std::string_view text, Escapes style) {
    const std::size_t begin = text.find('{') + 1;
    const std::size_t end = text.substr(0, kLongestBraces).find('}');
    if (end == std::string_view::npos) return std::nullopt;
    const std::string_view inside = text.substr(begin, end - begin);
    return escapeOf(style == Escapes::bas2tap ? insideBas2tapBraces(inside) : insideBackslashBraces(inside, style),
                    end + 1);
}

std::optional<Escape> readBlock(std::string_view text) {
    if (text.size() < 3) return std::nullopt;
    const std::size_t left = kHalves.find(text[1]);
    const std::size_t right = kHalves.find(text[2]);
    if (left == std::string_view::npos || right == std::string_view::npos) return std::nullopt;
    return escapeOf(oneByte(kFirstBlock + 2 * kRightHalfBits[left] + kRightHalfBits[right]), 3);
}

Bytes basinByte(std::string_view text) {
    return text.starts_with("\\#") && text.size() >= kBasinByteSize ? wholeByte(text.substr(2, 3)) : std::nullopt;
}

/// BASin saves the second byte of a TAB after its braces, as \{t5}\#000.
std::optional<Escape> readBackslashBraces(std::string_view text, Escapes style) {
    std::optional<Escape> found = readBraces(text, style);
    if (!found) return std::nullopt;
    const std::string_view beforeLastNumber =
        text.substr(0, text.find_last_not_of("0123456789", found->length - 2) + 1);
    const Bytes second =
        toLower(beforeLastNumber.back()) == 't' ? basinByte(text.substr(found->length)) : std::nullopt;
    if (!second) return found;
    found->bytes.back() = second->front();
    found->length += kBasinByteSize;
    return found;
}

std::optional<Escape> readBackslash(std::string_view text, Escapes style) {
    const char first = text[1];
    if (first == '{') return readBackslashBraces(text, style);
    if (first == '\\' || first == '@' || first == '`') return escapeOf(oneByte(first), 2);
    if (first == '*') return escapeOf(oneByte(kCopyright), 2);
    if (first == '#' && style == Escapes::basin) return escapeOf(basinByte(text), kBasinByteSize);
    return isLetter(first) ? escapeOf(udgOf(first), 2) : readBlock(text);
}

struct Lookalike {
    std::u32string_view codePoints;
    std::string_view plain;
};

constexpr std::u32string_view kCurlyQuotes = U"“”„‟″";
constexpr std::array kLookalikes = {
    Lookalike{U"\t\u00A0\u2002\u2003\u2007\u2009\u202F\u3000", " "},
    Lookalike{U"\u00AD\u200B\u200C\u200D\u200E\u200F\u2060\uFEFF", ""},
    Lookalike{kCurlyQuotes, "\""},
    Lookalike{U"‘’′´", "'"},
    Lookalike{U"‐‑‒–—−", "-"},
    Lookalike{U"…", "..."},
    Lookalike{U"×", "*"},
    Lookalike{U"÷", "/"},
    Lookalike{U"≤", "<="},
    Lookalike{U"≥", ">="},
    Lookalike{U"≠", "<>"},
};

Bytes spectrumForm(char32_t codePoint) {
    if (codePoint >= U'Ⓐ' && codePoint < U'Ⓐ' + kUdgCount) return oneByte(kFirstUdg + (codePoint - U'Ⓐ'));
    for (const Lookalike& lookalike : kLookalikes)
        if (lookalike.codePoints.find(codePoint) != std::u32string_view::npos) return std::string(lookalike.plain);
    const auto key = screen::keyFor(codePoint);
    return key ? oneByte(*key) : std::nullopt;
}

class CharacterReader {
public:
    CharacterReader(std::string_view typed, Escapes style) : typed_(typed), style_(style) {}

    std::vector<TypedCharacter> readAll() {
        characters_.reserve(typed_.size());
        while (at_ < typed_.size()) readOne();
        return std::move(characters_);
    }

private:
    using Kind = TypedCharacter::Kind;

    void readOne() {
        const char code = typed_[at_];
        if (code == '\\' || code == '{')
            if (const auto found = readEscape(typed_.substr(at_), style_))
                return add(found->bytes, Kind::escaped, found->length);
        if (code == '\t' && style_ == Escapes::bas2tap && inStraightQuotes_)
            return add({&control::kComma, 1}, Kind::escaped, 1);
        if (byteOf(code) >= 0x80 || code == '\t') return readUnicode();
        inStraightQuotes_ ^= code == '"';
        characters_.push_back({code, Kind::plain, static_cast<std::uint32_t>(at_++)});
    }

    void readUnicode() {
        const std::u32string decoded = screen::decodeUtf8(typed_.substr(at_, screen::utf8Length(typed_[at_])));
        const std::size_t length = decoded.size() == 1 ? screen::utf8Length(typed_[at_]) : 1;
        const Bytes bytes = spectrumForm(decoded[0]);
        if (!bytes) return add("?", Kind::foreign, length);
        // Curly quotes inside straight ones are speech, not the string's end.
        const bool speech = *bytes == "\"" && inStraightQuotes_ && straightQuotesPair_;
        add(speech ? "\"\"" : *bytes, Kind::plain, length);
    }

    void add(std::string_view bytes, Kind kind, std::size_t length) {
        for (const char code : bytes) characters_.push_back({code, kind, static_cast<std::uint32_t>(at_)});
        at_ += length;
    }

    std::string_view typed_;
    Escapes style_;
    std::size_t at_ = 0;
    bool inStraightQuotes_ = false;
    bool straightQuotesPair_ = std::ranges::count(typed_, '"') % 2 == 0;
    std::vector<TypedCharacter> characters_;
};

char halfOf(int bits) { return kHalves[(bits & 1) | (bits >> 1 & 2)]; }

}  // namespace

std::optional<Escape> readEscape(std::string_view text, Escapes style) {
    if (text.size() < 2 || style == Escapes::none) return std::nullopt;
    if (style == Escapes::bas2tap) return text[0] == '{' ? readBraces(text, style) : std::nullopt;
    return text[0] == '\\' ? readBackslash(text, style) : std::nullopt;
}

std::vector<TypedCharacter> readCharacters(std::string_view typed, Escapes style) {
    return CharacterReader(typed, style).readAll();
}

std::string unescape(std::string_view typed, Escapes style) {
    std::string bytes;
    for (const TypedCharacter& character : readCharacters(typed, style)) bytes += character.code;
    return bytes;
}

std::string byteEscape(char code) { return fmt::format("\\{{{}}}", byteOf(code)); }

std::string escape(char code) {
    const int byte = byteOf(code);
    if (byte < ' ' || isKeyword(byte)) return byteEscape(code);
    if (byte >= kFirstUdg) return {'\\', static_cast<char>('a' + byte - kFirstUdg)};
    if (byte >= kFirstBlock) return {'\\', halfOf(byte >> 1), halfOf(byte)};
    if (code == kCopyright) return "\\*";
    return code == '\\' ? "\\\\" : std::string(1, code);
}

std::string escape(std::string_view spectrumBytes, std::string (*show)(char)) {
    std::string text;
    int operands = 0;
    for (const char code : spectrumBytes) {
        text += operands > 0 ? byteEscape(code) : show(code);
        operands = operands > 0 ? operands - 1 : operandCount(code);
    }
    return text;
}

}  // namespace inkey::syntax
