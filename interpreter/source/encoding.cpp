#include "interpreter/source/encoding.hpp"

#include <algorithm>
#include <array>

#include "interpreter/syntax/characters.hpp"
#include "screen/display/characters.hpp"

namespace inkey::source {
namespace {

constexpr char32_t kByteOrderMark = 0xFEFF;
constexpr std::string_view kUtf8ByteOrderMark = "\xEF\xBB\xBF";
constexpr char kDosEndMark = 0x1A;
constexpr std::size_t kSniffedUnits = 64;

/// Windows-1252 from 0x80, but for 0x9C, which is the pound sign of DOS.
constexpr std::u32string_view kWindowsCharacters = U"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›£?žŸ";

struct WideEncoding {
    std::size_t unitSize;
    bool bigEndian;

    char32_t unitAt(std::string_view bytes, std::size_t index) const {
        char32_t unit = 0;
        for (std::size_t byte = 0; byte < unitSize; ++byte)
            unit = unit << 8 | syntax::byteOf(bytes[index * unitSize + (bigEndian ? byte : unitSize - 1 - byte)]);
        return unit;
    }

    /// By its byte order mark, or because most of its first units are ASCII.
    bool fits(std::string_view bytes) const {
        const std::size_t count = std::min(bytes.size() / unitSize, kSniffedUnits);
        if (count > 0 && unitAt(bytes, 0) == kByteOrderMark) return true;
        std::size_t ascii = 0;
        for (std::size_t index = 0; index < count; ++index) ascii += unitAt(bytes, index) - 1 < 0x7F;
        return ascii * 4 > count * 3;
    }

    std::string decode(std::string_view bytes) const {
        const auto isSurrogate = [](char32_t unit) { return unit >= 0xD800 && unit <= 0xDFFF; };
        std::string text;
        const std::size_t count = bytes.size() / unitSize;
        for (std::size_t index = 0; index < count; ++index) {
            char32_t code = unitAt(bytes, index);
            if (isSurrogate(code) && index + 1 < count && isSurrogate(unitAt(bytes, index + 1)))
                code = 0x10000 + ((code & 0x3FF) << 10 | (unitAt(bytes, ++index) & 0x3FF));
            text += screen::encodeUtf8(isSurrogate(code) || code > 0x10FFFF ? screen::kInvalidCodePoint : code);
        }
        return text;
    }
};

constexpr std::array kWideEncodings = {WideEncoding{4, false}, WideEncoding{4, true}, WideEncoding{2, false},
                                       WideEncoding{2, true}};

/// Of a run of ASCII or one longer character; 0 if the bytes start with neither.
std::size_t validUtf8Length(std::string_view bytes) {
    const auto isAscii = [](char byte) { return syntax::byteOf(byte) < 0x80; };
    if (isAscii(bytes[0])) return std::ranges::find_if_not(bytes, isAscii) - bytes.begin();
    const std::string_view sequence = bytes.substr(0, screen::utf8Length(bytes[0]));
    return sequence.size() > 1 && screen::decodeUtf8(sequence).size() == 1 ? sequence.size() : 0;
}

/// Byte by byte, since a file that two editors have saved can hold both.
std::string fromUtf8OrWindows(std::string_view bytes) {
    std::string text;
    text.reserve(bytes.size());
    while (!bytes.empty()) {
        const std::size_t length = validUtf8Length(bytes);
        const char32_t byte = syntax::byteOf(bytes[0]);
        if (length > 0)
            text += bytes.substr(0, length);
        else
            text += screen::encodeUtf8(byte < 0xA0 ? kWindowsCharacters[byte - 0x80] : byte);
        bytes.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return text;
}

std::string toUtf8Text(std::string_view bytes) {
    for (const WideEncoding& encoding : kWideEncodings)
        if (encoding.fits(bytes)) return encoding.decode(bytes);
    return fromUtf8OrWindows(bytes);
}

/// A file that has been through two conversions ends its lines with CR CR LF.
std::string withPlainLineEnds(std::string_view text) {
    std::string plain;
    plain.reserve(text.size());
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] != '\r')
            plain += text[at];
        else if (!text.substr(at).starts_with("\r\n") && !text.substr(at).starts_with("\r\r\n"))
            plain += '\n';
    }
    return plain;
}

/// A few control codes may be colours in strings; many, or a NUL that is not a colour's number, are not text.
bool isBinary(std::string_view text) {
    std::size_t controls = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const int code = syntax::byteOf(text[at]);
        if (code == 0) return true;
        controls += code < ' ' && code != '\n' && code != '\t' && syntax::operandCount(code) == 0;
        at += syntax::operandCount(code);
    }
    return controls > 8 + text.size() / 20;
}

}  // namespace

std::optional<std::string> decodeText(std::string_view bytes) {
    const std::string utf8 = toUtf8Text(bytes);
    std::string_view text = utf8;
    while (text.starts_with(kUtf8ByteOrderMark)) text.remove_prefix(kUtf8ByteOrderMark.size());
    // DOS ends a file with a mark, and disks and transfers pad it to a whole sector.
    const std::string padding = {kDosEndMark, '\0', '\r', '\n'};
    text = text.substr(0, text.find_last_not_of(padding) + 1);
    std::string plain = withPlainLineEnds(text);
    if (isBinary(plain) || (plain.empty() && utf8.starts_with('\0'))) return std::nullopt;
    return plain;
}

std::size_t characterCount(std::string_view utf8) {
    return std::ranges::count_if(utf8, [](char byte) { return (byte & 0xC0) != 0x80; });
}

}  // namespace inkey::source
