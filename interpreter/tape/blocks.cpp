#include "interpreter/tape/blocks.hpp"

#include "interpreter/tape/bytes.hpp"

namespace inkey::tape {
namespace {

constexpr std::size_t kHeaderWordsAt = 1 + Header::kNameLength;

}  // namespace

std::optional<Header> readHeader(const Block& block) {
    const std::string& data = block.data;
    if (!block.intact || block.flag != Block::kHeaderFlag || data.size() != Header::kSize) return std::nullopt;
    const auto kind = static_cast<Header::Kind>(data[0]);
    if (kind > Header::Kind::code) return std::nullopt;
    return Header{.kind = kind,
                  .name = data.substr(1, Header::kNameLength),
                  .length = wordAt(data, kHeaderWordsAt),
                  .start = wordAt(data, kHeaderWordsAt + 2),
                  .programLength = wordAt(data, kHeaderWordsAt + 4)};
}

Block headerBlock(const Header& header) {
    std::string data = static_cast<char>(header.kind) + header.name;
    data.resize(kHeaderWordsAt, ' ');
    data += wordBytes(header.length) + wordBytes(header.start) + wordBytes(header.programLength);
    return {.flag = Block::kHeaderFlag, .data = std::move(data)};
}

std::string_view trimmedName(std::string_view name) {
    name = name.substr(0, Header::kNameLength);
    return name.substr(0, name.find_last_not_of(' ') + 1);
}

}  // namespace inkey::tape
