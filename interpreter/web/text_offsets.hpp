// The core counts a text's bytes, and JavaScript its UTF-16 units.
#pragma once

#include <vector>

#include "interpreter/editor/text.hpp"

namespace inkey::web {

/// In UTF-16 units.
struct Span {
    int from = 0;
    int to = 0;
};

class TextOffsets {
public:
    explicit TextOffsets(editor::Text text);

    Span spanOf(source::TextRange range) const { return {unitsOf(range.begin), unitsOf(range.end)}; }
    int unitsOf(std::size_t bytes) const;
    std::size_t bytesOf(int units) const;

private:
    editor::Text text_;
    std::vector<int> rowStarts_{0};
};

}  // namespace inkey::web
