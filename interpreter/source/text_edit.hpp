// Parts of a file's text, and changes to them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace inkey::source {

/// Offsets of bytes.
struct TextRange {
    std::size_t begin = 0;
    std::size_t end = 0;

    /// A cursor touches a word at either end.
    bool touches(std::size_t offset) const { return offset >= begin && offset <= end; }
    std::string_view of(std::string_view text) const { return text.substr(begin, end - begin); }
    bool operator==(const TextRange&) const = default;
};

struct TextEdit {
    TextRange range;
    std::string text;
};
using TextEdits = std::vector<TextEdit>;

/// The edits may come in any order, and must not overlap.
std::string applyEdits(std::string_view text, TextEdits edits);

}  // namespace inkey::source
