// The Spectrum's character codes. Unlike <cctype>, these take any value and ignore the locale.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "screen/display/characters.hpp"

namespace inkey::syntax {

namespace control {
constexpr char kComma = 6;
constexpr char kLeft = 8;
constexpr char kRight = 9;
constexpr char kEnter = 13;
constexpr char kNumber = 14;  ///< Five bytes follow: the value of the digits before it.
constexpr char kInk = 16;
constexpr char kPaper = 17;
constexpr char kFlash = 18;
constexpr char kBright = 19;
constexpr char kInverse = 20;
constexpr char kOver = 21;
constexpr char kAt = 22;
constexpr char kTab = 23;
}  // namespace control

constexpr int kHiddenNumberSize = 6;
using screen::kFirstBlock, screen::kFirstUdg, screen::kUdgCount;

constexpr int byteOf(char c) { return static_cast<std::uint8_t>(c); }
constexpr bool isDigit(int code) { return code >= '0' && code <= '9'; }
constexpr bool isLetter(int code) { return (code >= 'a' && code <= 'z') || (code >= 'A' && code <= 'Z'); }
constexpr bool isAlphanumeric(int code) { return isLetter(code) || isDigit(code); }
constexpr char toLower(int code) { return static_cast<char>(code >= 'A' && code <= 'Z' ? code + 32 : code); }
constexpr char toUpper(int code) { return static_cast<char>(code >= 'a' && code <= 'z' ? code - 32 : code); }

/// Which UDG, from 0, USR takes this text for.
constexpr std::optional<int> udgNamedBy(std::string_view text) {
    const int code = text.size() == 1 ? byteOf(text[0]) : 0;
    const int udg = isLetter(code) ? toLower(code) - 'a' : code - kFirstUdg;
    return udg >= 0 && udg < kUdgCount ? std::optional(udg) : std::nullopt;
}

/// How many bytes after a control code belong to it.
constexpr int operandCount(int code) {
    if (code < control::kInk || code > control::kTab) return 0;
    return code < control::kAt ? 1 : 2;
}

}  // namespace inkey::syntax
