// Checksums, and the Z80's two-byte numbers with their low byte first.
#pragma once

#include <cstdint>
#include <functional>
#include <numeric>
#include <string>
#include <string_view>

#include "interpreter/syntax/characters.hpp"

namespace inkey::tape {

inline std::uint16_t wordAt(std::string_view bytes, std::size_t at) {
    return static_cast<std::uint16_t>(syntax::byteOf(bytes[at]) | syntax::byteOf(bytes[at + 1]) << 8);
}

/// A number of up to four bytes, which are all of `bytes`.
inline std::size_t numberIn(std::string_view bytes) {
    std::size_t number = 0;
    for (auto byte = bytes.rbegin(); byte != bytes.rend(); ++byte) number = number << 8 | syntax::byteOf(*byte);
    return number;
}

/// The checksum of a tape's block.
inline char parityOf(std::string_view bytes) {
    return std::accumulate(bytes.begin(), bytes.end(), '\0', std::bit_xor<char>());
}

inline std::string wordBytes(std::size_t word) { return {static_cast<char>(word), static_cast<char>(word >> 8)}; }

}  // namespace inkey::tape
