// The core counts a text's bytes, and JavaScript its UTF-16 units.
#pragma once

#include <string_view>
#include <vector>

#include "interpreter/source/text_edit.hpp"

namespace inkey::web {

/// In UTF-16 units.
struct Span {
    int from = 0;
    int to = 0;
};

class TextOffsets {
public:
    explicit TextOffsets(std::string_view utf8);

    Span spanOf(source::TextRange range) const { return {unitsOf(range.begin), unitsOf(range.end)}; }
    int unitsOf(std::size_t bytes) const;
    std::size_t bytesOf(int units) const;

private:
    std::vector<int> units_{0};  ///< For each byte, those of the characters that start before it.
};

}  // namespace inkey::web
