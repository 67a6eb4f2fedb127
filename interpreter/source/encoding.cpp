#include "interpreter/source/encoding.hpp"

#include <algorithm>

#include "interpreter/syntax/characters.hpp"
#include "screen/display/unicode.hpp"

namespace inkey::source {
namespace {

constexpr std::string_view kUtf8ByteOrderMark = "\xEF\xBB\xBF";
constexpr char kDosEndMark = 0x1A;

// No detector is asked: uchardet and its like know dozens of encodings, and take "It’s £5" for a Macintosh's.
std::u32string toCodePoints(std::string_view bytes) {
    for (const auto& [wide, size] : {std::pair{"UTF-32LE", 4}, {"UTF-32BE", 4}, {"UTF-16LE", 2}, {"UTF-16BE", 2}}) {
        const char32_t first = screen::decode(bytes.substr(0, size), wide, size)[0];
        if (first == U'\uFEFF' || (first > 0 && first < 0x7F)) return screen::decode(bytes, wide, size);
    }
    const bool isUtf8 =
        bytes.starts_with(kUtf8ByteOrderMark) || screen::encodeUtf8(screen::decodeUtf8(bytes)) == bytes;
    return screen::decode(bytes, isUtf8 ? "UTF-8" : "CP1252");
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
