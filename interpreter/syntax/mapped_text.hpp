#pragma once

#include <cstdint>
#include <numeric>
#include <string>
#include <string_view>
#include <vector>

namespace inkey::syntax {

/// Text made from other text, in which each byte knows where it came from.
struct MappedText {
    std::string text;
    std::vector<std::uint32_t> origins;  ///< One for each byte.
    std::uint32_t end = 0;               ///< The origin of anything past the last byte.

    std::size_t originOf(std::size_t offset) const { return offset < origins.size() ? origins[offset] : end; }

    void append(char byte, std::size_t origin) {
        text += byte;
        origins.push_back(static_cast<std::uint32_t>(origin));
    }

    /// Bytes that all stand for the same place.
    void append(std::string_view bytes, std::size_t origin) {
        for (const char byte : bytes) append(byte, origin);
    }

    /// Bytes that come from consecutive places.
    void appendRun(std::string_view bytes, std::size_t firstOrigin) {
        text += bytes;
        origins.resize(text.size());
        std::iota(origins.end() - std::ssize(bytes), origins.end(), static_cast<std::uint32_t>(firstOrigin));
    }

    void removePrefix(std::size_t count) {
        text.erase(0, count);
        origins.erase(origins.begin(), origins.end() - static_cast<std::ptrdiff_t>(text.size()));
    }

    /// Makes the origins refer to what `source` was made from.
    void mapThrough(const MappedText& source) {
        for (std::uint32_t& origin : origins) origin = static_cast<std::uint32_t>(source.originOf(origin));
        end = static_cast<std::uint32_t>(source.originOf(end));
    }
};

}  // namespace inkey::syntax
