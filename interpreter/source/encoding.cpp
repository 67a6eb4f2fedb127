#include "interpreter/source/encoding.hpp"

#include <algorithm>
#include <array>

#include "interpreter/syntax/characters.hpp"
#include "screen/display/unicode.hpp"

namespace inkey::source {
namespace {

constexpr char32_t kByteOrderMark = 0xFEFF;
constexpr std::string_view kUtf8ByteOrderMark = "\xEF\xBB\xBF";
constexpr char kDosEndMark = 0x1A;
constexpr std::size_t kSniffedUnits = 64;

struct WideEncoding {
    const char* name;
    std::size_t unitSize;

    std::u32string decode(std::string_view bytes) const {
        return screen::decode(bytes, name, unitSize, [](std::string_view) { return screen::kInvalidCodePoint; });
    }

    /// By its byte order mark, or because most of its first units are ASCII.
    bool fits(std::string_view bytes) const {
        const std::u32string start = decode(bytes.substr(0, kSniffedUnits * unitSize));
        const std::size_t ascii = std::ranges::count_if(start, [](char32_t code) { return code - 1 < 0x7F; });
        return start.starts_with(kByteOrderMark) || ascii * 4 > start.size() * 3;
    }
};

constexpr std::array kWideEncodings = {WideEncoding{"UTF-32LE", 4}, WideEncoding{"UTF-32BE", 4},
                                       WideEncoding{"UTF-16LE", 2}, WideEncoding{"UTF-16BE", 2}};

char32_t fromWindows(std::string_view byte) {
    constexpr std::string_view kDosPound = "\x9C";
    const auto unknown = [](std::string_view) { return screen::kInvalidCodePoint; };
    return byte == kDosPound ? U'£' : screen::decode(byte, "CP1252", 1, unknown)[0];
}

std::u32string toCodePoints(std::string_view bytes) {
    for (const WideEncoding& encoding : kWideEncodings)
        if (encoding.fits(bytes)) return encoding.decode(bytes);
    // Byte by byte, since a file that two editors have saved can hold both.
    return screen::decode(bytes, "UTF-8", 1, fromWindows);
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
    const std::string utf8 = screen::encodeUtf8(toCodePoints(bytes));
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
