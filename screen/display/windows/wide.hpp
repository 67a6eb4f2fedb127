// The text that Windows gives, which is UTF-16.
#pragma once

#include <string>
#include <string_view>

#include "screen/display/unicode.hpp"

namespace inkey::screen {

inline std::string utf8Of(std::wstring_view text) {
    const std::string_view bytes(reinterpret_cast<const char*>(text.data()), text.size() * sizeof(wchar_t));
    return encodeUtf8(decode(bytes, "UTF-16LE", sizeof(wchar_t)));
}

}  // namespace inkey::screen
