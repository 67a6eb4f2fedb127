// The Spectrum's character codes and their Unicode counterparts.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "screen/display/key.hpp"
#include "screen/display/unicode.hpp"

namespace inkey::screen {

constexpr int kFirstCharacter = 32;
constexpr int kFirstBlock = 128;
constexpr int kFirstUdg = 144;
constexpr int kUdgCount = 21;

/// Stands for what has no character of its own.
constexpr char32_t kShade = U'▒';

/// Codes 32 to 164; any other gives kShade. A UDG is the letter of its key, as it is until a program redraws it.
char32_t toCodePoint(int code);
std::string toUtf8(int code);

/// The key that types a character, if a Spectrum has one. Line ends are ENTER, and Backspace and DEL are DELETE.
std::optional<Key> keyFor(char32_t codePoint);
/// The same for pasted or piped text, where CR LF is one ENTER and a tab is a space.
std::optional<Key> keyInText(char32_t codePoint, char32_t previous);

/// Decodes UTF-8, and replaces the control characters that a terminal would act on.
std::u32string printable(std::string_view text);
/// The same, as UTF-8 again.
std::string safeText(std::string_view text);

}  // namespace inkey::screen
