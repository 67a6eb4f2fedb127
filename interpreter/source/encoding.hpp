// The encodings and line ends that text files come in.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace inkey::source {

/// From UTF-8, UTF-16, UTF-32 or Windows-1252, with any line ends, to UTF-8 with plain ones.
/// A file is all in one encoding, and UTF-8 is never taken for another. Gives nothing for a file that is not text.
std::optional<std::string> decodeText(std::string_view bytes);

std::size_t characterCount(std::string_view utf8);

}  // namespace inkey::source
