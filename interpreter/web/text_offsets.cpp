#include "interpreter/web/text_offsets.hpp"

#include <algorithm>

namespace inkey::web {

TextOffsets::TextOffsets(editor::Text text) : text_(std::move(text)) {
    for (int row = 0; row + 1 < text_.rowCount(); ++row)
        rowStarts_.push_back(rowStarts_.back() + editor::utf16Length(text_.rangeOfRow(row).of(text_.bytes())) + 1);
}

int TextOffsets::unitsOf(std::size_t bytes) const {
    const auto [row, column] = text_.positionOf(bytes);
    return rowStarts_[row] + column;
}

std::size_t TextOffsets::bytesOf(int units) const {
    const auto row = static_cast<int>(std::ranges::upper_bound(rowStarts_, units) - rowStarts_.begin()) - 1;
    return text_.offsetOf({row, units - rowStarts_[row]});
}

}  // namespace inkey::web
