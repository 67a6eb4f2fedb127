#pragma once

#include <string>
#include <string_view>

namespace inkey::screen {

/// Bytes as text that JSON and a page can hold, as RFC 4648 has it.
std::string encodeBase64(std::string_view bytes);

}  // namespace inkey::screen
