#include "interpreter/tape/disk_file.hpp"

#include <fmt/format.h>

#include <cstdint>
#include <numeric>

#include "interpreter/tape/bytes.hpp"

namespace inkey::tape {
namespace {

constexpr std::string_view kSignature = "PLUS3DOS\x1A";
constexpr std::size_t kHeaderSize = 128;
/// The kind and the three numbers of a tape's header.
constexpr std::size_t kKindAt = 15;

bool addsUp(std::string_view header) {
    const auto sum = static_cast<std::uint8_t>(std::accumulate(header.begin(), header.end() - 1, 0));
    return sum == syntax::byteOf(header.back());
}

}  // namespace

bool isDiskFile(std::string_view bytes) { return bytes.starts_with(kSignature); }

TapeFile decodeDiskFile(std::string_view bytes, std::string_view name) {
    if (bytes.size() < kHeaderSize)
        return {.damage = fmt::format("the +3DOS header is cut short: the file ends after {} of its {} bytes",
                                      bytes.size(), kHeaderSize)};
    if (!addsUp(bytes.substr(0, kHeaderSize)))
        return {.damage = "the +3DOS header is corrupt: its checksum is wrong"};
    const Header header{.kind = static_cast<Header::Kind>(bytes[kKindAt]),
                        .name = std::string(trimmedName(name)),
                        .length = wordAt(bytes, kKindAt + 1),
                        .start = wordAt(bytes, kKindAt + 3),
                        .programLength = wordAt(bytes, kKindAt + 5)};
    if (header.kind > Header::Kind::code)
        return {.damage = fmt::format("the +3DOS header is corrupt: its type, {}, is unknown",
                                      syntax::byteOf(bytes[kKindAt]))};
    // A disk pads a file to a whole record.
    const std::string_view data = bytes.substr(kHeaderSize, header.length);
    if (data.size() < header.length)
        return {.damage = fmt::format("the +3DOS file is cut short: it ends after {} of its {} bytes of data",
                                      data.size(), header.length)};
    return {.tape = {headerBlock(header), {.data = std::string(data)}}};
}

}  // namespace inkey::tape
