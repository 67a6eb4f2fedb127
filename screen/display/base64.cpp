#include "screen/display/base64.hpp"

#include <cstdint>

namespace inkey::screen {

std::string encodeBase64(std::string_view bytes) {
    constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const std::string_view group = bytes.substr(at, 3);
        std::uint32_t bits = 0;
        for (std::size_t byte = 0; byte < group.size(); ++byte)
            bits |= static_cast<std::uint8_t>(group[byte]) << (16 - 8 * byte);
        for (std::size_t digit = 0; digit < 4; ++digit)
            text += digit <= group.size() ? kDigits[bits >> (18 - 6 * digit) & 0x3F] : '=';
    }
    return text;
}

}  // namespace inkey::screen
