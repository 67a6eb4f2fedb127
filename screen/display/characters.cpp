#include "screen/display/characters.hpp"

#include <array>

namespace inkey::screen {
namespace {

constexpr std::u32string_view kBlockCharacters = U" ▝▘▀▗▐▚▜▖▞▌▛▄▟▙█";

struct NonAscii {
    Key code;
    char32_t codePoint;
};
constexpr std::array<NonAscii, 3> kNonAscii{{{94, U'↑'}, {96, U'£'}, {127, U'©'}}};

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

std::u32string printable(std::string_view text) {
    std::u32string codePoints = decodeUtf8(text);
    for (char32_t& codePoint : codePoints)
        if (codePoint < 0x20 || (codePoint >= 0x7F && codePoint < 0xA0)) codePoint = kInvalidCodePoint;
    return codePoints;
}

std::string safeText(std::string_view text) { return encodeUtf8(printable(text)); }

}  // namespace inkey::screen
