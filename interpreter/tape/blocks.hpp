// A tape as the ROM sees it: a series of blocks, most of them a header followed by its data.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace inkey::tape {

struct Block {
    static constexpr std::uint8_t kHeaderFlag = 0x00;
    static constexpr std::uint8_t kDataFlag = 0xFF;

    std::uint8_t flag = kDataFlag;
    std::string data;    ///< Without the flag and the checksum.
    bool intact = true;  ///< False if its checksum is wrong.

    bool operator==(const Block&) const = default;
};

using Tape = std::vector<Block>;

struct Header {
    enum class Kind : std::uint8_t { program, numberArray, characterArray, code };
    static constexpr std::size_t kSize = 17;
    static constexpr std::size_t kNameLength = 10;
    static constexpr std::uint16_t kNoAutostart = 0x8000;

    Kind kind = Kind::program;
    std::string name;  ///< Padded with spaces to ten characters when written.
    std::uint16_t length = 0;
    /// A program's autostart line, the address of code, or an array's name byte times 256.
    std::uint16_t start = 0;
    /// How much of a program's data is lines; the rest is variables.
    std::uint16_t programLength = 0;

    bool operator==(const Header&) const = default;
};

/// Nothing unless the block is an intact header of a known kind.
std::optional<Header> readHeader(const Block& block);
Block headerBlock(const Header& header);

/// A name as a header holds it, less the spaces that pad it.
std::string_view trimmedName(std::string_view name);

}  // namespace inkey::tape
