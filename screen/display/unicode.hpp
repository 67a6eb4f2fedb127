// Between bytes and code points, by iconv.
#pragma once

#include <string>
#include <string_view>

namespace inkey::screen {

constexpr char32_t kInvalidCodePoint = U'\uFFFD';

std::string encodeUtf8(char32_t codePoint);
std::string encodeUtf8(std::u32string_view text);

/// How many bytes the sequence that starts with this byte has; 1 for a byte that starts none.
int utf8Length(char lead);

/// `encoding` is iconv's name for it, and has units of `unitSize` bytes. A malformed one becomes kInvalidCodePoint.
std::u32string decode(std::string_view bytes, const char* encoding, std::size_t unitSize = 1);
inline std::u32string decodeUtf8(std::string_view text) { return decode(text, "UTF-8"); }

}  // namespace inkey::screen
