#include "interpreter/hosts/web/text_offsets.hpp"

#include <algorithm>

namespace inkey::web {

TextOffsets::TextOffsets(std::string_view utf8) {
    for (const unsigned char byte : utf8) {
        const bool continues = (byte & 0xC0) == 0x80;
        const bool startsPair = byte >= 0xF0;
        units_.push_back(units_.back() + (continues ? 0 : startsPair ? 2 : 1));
    }
}

int TextOffsets::unitsOf(std::size_t bytes) const { return units_[std::min(bytes, units_.size() - 1)]; }

std::size_t TextOffsets::bytesOf(int units) const {
    return std::ranges::upper_bound(units_, units) - units_.begin() - 1;
}

}  // namespace inkey::web
