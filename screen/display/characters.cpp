#include "screen/display/characters.hpp"

#include <array>
#include <bit>

namespace inkey::screen {
namespace {

constexpr std::u32string_view kBlockCharacters = U" ▝▘▀▗▐▚▜▖▞▌▛▄▟▙█";

struct NonAscii {
    Key code;
    char32_t codePoint;
};
constexpr std::array<NonAscii, 3> kNonAscii{{{94, U'↑'}, {96, U'£'}, {127, U'©'}}};

int encodedLength(char32_t codePoint) {
    return codePoint < 0x80 ? 1 : codePoint < 0x800 ? 2 : codePoint < 0x10000 ? 3 : 4;
}

std::optional<char32_t> decodeSequence(std::string_view bytes) {
    const int length = static_cast<int>(bytes.size());
    char32_t codePoint = static_cast<unsigned char>(bytes[0]) & 0xFF >> (length == 1 ? 0 : length + 1);
    for (const char byte : bytes.substr(1)) {
        if ((byte & 0xC0) != 0x80) return std::nullopt;
        codePoint = codePoint << 6 | (byte & 0x3F);
    }
    const bool surrogate = codePoint >= 0xD800 && codePoint <= 0xDFFF;
    if (surrogate || codePoint > 0x10FFFF || encodedLength(codePoint) != length) return std::nullopt;
    return codePoint;
}

}  // namespace

char32_t toCodePoint(int code) {
    if (code < kFirstCharacter || code >= kFirstUdg + kUdgCount) return kShade;
    if (code >= kFirstUdg) return U'A' + code - kFirstUdg;
    if (code >= kFirstBlock) return kBlockCharacters[code - kFirstBlock];
    for (const NonAscii& special : kNonAscii)
        if (special.code == code) return special.codePoint;
    return code;
}

std::string toUtf8(int code) { return encodeUtf8(toCodePoint(code)); }

std::optional<Key> keyFor(char32_t codePoint) {
    if (codePoint == U'\n' || codePoint == U'\r') return key::kEnter;
    if (codePoint == U'\b' || codePoint == U'\x7F') return key::kDelete;
    if (codePoint >= U' ' && codePoint <= U'~') return static_cast<Key>(codePoint);
    for (const NonAscii& special : kNonAscii)
        if (special.codePoint == codePoint) return special.code;
    const std::size_t block = kBlockCharacters.find(codePoint);
    if (block == std::u32string_view::npos) return std::nullopt;
    return static_cast<Key>(kFirstBlock + block);
}

std::optional<Key> keyInText(char32_t codePoint, char32_t previous) {
    if (previous == U'\r' && codePoint == U'\n') return std::nullopt;
    return keyFor(codePoint == U'\t' ? U' ' : codePoint);
}

std::string encodeUtf8(char32_t codePoint) {
    const int length = encodedLength(codePoint);
    std::string bytes(length, '\0');
    for (int index = length - 1; index > 0; --index) {
        bytes[index] = static_cast<char>(0x80 | (codePoint & 0x3F));
        codePoint >>= 6;
    }
    bytes[0] = static_cast<char>(length == 1 ? codePoint : 0xFF00 >> length | codePoint);
    return bytes;
}

std::string encodeUtf8(std::u32string_view text) {
    std::string bytes;
    for (const char32_t codePoint : text) bytes += encodeUtf8(codePoint);
    return bytes;
}

int utf8Length(char lead) {
    const int ones = std::countl_one(static_cast<unsigned char>(lead));
    return ones >= 2 && ones <= 4 ? ones : 1;
}

std::u32string decodeUtf8(std::string_view text) {
    std::u32string codePoints;
    while (!text.empty()) {
        const std::size_t length = utf8Length(text[0]);
        const auto codePoint = length <= text.size() ? decodeSequence(text.substr(0, length)) : std::nullopt;
        codePoints += codePoint.value_or(kInvalidCodePoint);
        text.remove_prefix(codePoint ? length : 1);
    }
    return codePoints;
}

std::u32string printable(std::string_view text) {
    std::u32string codePoints = decodeUtf8(text);
    for (char32_t& codePoint : codePoints)
        if (codePoint < 0x20 || (codePoint >= 0x7F && codePoint < 0xA0)) codePoint = kInvalidCodePoint;
    return codePoints;
}

std::string safeText(std::string_view text) { return encodeUtf8(printable(text)); }

}  // namespace inkey::screen
