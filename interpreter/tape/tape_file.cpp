#include "interpreter/tape/tape_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "interpreter/tape/bytes.hpp"
#include "interpreter/tape/file_names.hpp"

namespace inkey::tape {
namespace {

constexpr std::string_view kTzxSignature = "ZXTape!\x1A";
constexpr std::string_view kTzxVersion = "\x01\x14";
constexpr std::size_t kTzxHeaderSize = kTzxSignature.size() + kTzxVersion.size();
constexpr std::string_view kTapHeaderStart("\x13\0\0", 3);
constexpr int kPauseMilliseconds = 1000;

/// How long a block is.
struct Frame {
    int id;
    std::size_t fixedSize;      ///< After the id, up to and including the count.
    std::size_t countSize = 0;  ///< The bytes of the count that ends the fixed part.
    std::size_t itemSize = 1;
};

constexpr Frame kTapFrame{0, 2, 2};
constexpr int kStandardBlock = 0x10;
constexpr std::array kDataBlocks = {kStandardBlock, 0x11, 0x14};
constexpr std::array kTzxFrames = {
    Frame{0x10, 4, 2}, Frame{0x11, 18, 3}, Frame{0x12, 4},       Frame{0x13, 1, 1, 2}, Frame{0x14, 10, 3},
    Frame{0x15, 8, 3}, Frame{0x18, 4, 4},  Frame{0x19, 4, 4},    Frame{0x20, 2},       Frame{0x21, 1, 1},
    Frame{0x22, 0},    Frame{0x23, 2},     Frame{0x24, 2},       Frame{0x25, 0},       Frame{0x26, 2, 2, 2},
    Frame{0x27, 0},    Frame{0x28, 2, 2},  Frame{0x2A, 4, 4},    Frame{0x2B, 4, 4},    Frame{0x30, 1, 1},
    Frame{0x31, 2, 1}, Frame{0x32, 2, 2},  Frame{0x33, 1, 1, 3}, Frame{0x34, 8},       Frame{0x35, 20, 4},
    Frame{0x40, 4, 3}, Frame{0x5A, 9},
};

std::optional<Frame> tzxFrame(int id) {
    const auto found = std::ranges::find(kTzxFrames, id, &Frame::id);
    return found == kTzxFrames.end() ? std::nullopt : std::optional(*found);
}

std::size_t framedSize(const Frame& frame, std::string_view bytes) {
    if (bytes.size() < frame.fixedSize) return frame.fixedSize;
    std::size_t count = 0;
    for (std::size_t index = 1; index <= frame.countSize; ++index)
        count = count << 8 | syntax::byteOf(bytes[frame.fixedSize - index]);
    return frame.fixedSize + count * frame.itemSize;
}

/// `bytes` are its flag, its data and its checksum.
Block blockOf(std::string_view bytes) {
    const bool whole = bytes.size() >= 2;
    return {.flag = static_cast<std::uint8_t>(bytes[0]),
            .data = std::string(bytes.substr(1, whole ? bytes.size() - 2 : 0)),
            .intact = whole && parityOf(bytes) == 0};
}

std::string bytesOf(const Block& block) {
    if (block.data.size() > kMaxBlockSize)
        throw std::length_error(fmt::format("a block on a tape holds at most {} bytes", kMaxBlockSize));
    const std::string bytes = static_cast<char>(block.flag) + block.data;
    return bytes + static_cast<char>(block.intact ? parityOf(bytes) : ~parityOf(bytes));
}

class TapeReader {
public:
    TapeReader(std::string_view bytes, TapeFormat format) : rest_(bytes), tzx_(format == TapeFormat::tzx) {
        if (tzx_ && bytes.size() < kTzxHeaderSize) file.damage = "the tape is cut short before block 1";
        if (tzx_) take(kTzxHeaderSize);
        while (!rest_.empty() && file.damage.empty()) readBlock();
    }

    TapeFile file;

private:
    std::string_view take(std::size_t size) {
        const std::string_view taken = rest_.substr(0, size);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    void readBlock() {
        const int id = tzx_ ? syntax::byteOf(rest_[0]) : kStandardBlock;
        const std::optional<Frame> frame = tzx_ ? tzxFrame(id) : kTapFrame;
        if (!frame) return stop(fmt::format("is corrupt: its type, 0x{:02X}, is unknown", id));
        const std::size_t idSize = tzx_ ? 1 : 0;
        const std::size_t size = idSize + framedSize(*frame, rest_.substr(idSize));
        const bool data = std::ranges::count(kDataBlocks, id) > 0;
        if (size > rest_.size()) {
            file.cutInData = data;
            return stop(fmt::format("is cut short: the file ends after {} of its {} bytes", rest_.size(), size));
        }
        if (file.tape.size() == kMaxBlocks) return stop(fmt::format("is past the limit of {} blocks", kMaxBlocks));
        file.specialBlocks += id != kStandardBlock;
        const std::string_view contents = take(size).substr(idSize + frame->fixedSize);
        if (data && !contents.empty()) file.tape.push_back(blockOf(contents));
    }

    void stop(std::string_view fault) { file.damage = fmt::format("block {} {}", file.tape.size() + 1, fault); }

    std::string_view rest_;
    bool tzx_;
};

}  // namespace

std::optional<TapeFormat> tapeFormatOfName(const std::filesystem::path& path) {
    const std::string extension = extensionOf(path);
    if (extension == ".tap") return TapeFormat::tap;
    return extension == ".tzx" ? std::optional(TapeFormat::tzx) : std::nullopt;
}

std::optional<TapeFormat> tapeFormatOfBytes(std::string_view bytes) {
    if (bytes.starts_with(kTzxSignature)) return TapeFormat::tzx;
    return bytes.starts_with(kTapHeaderStart) ? std::optional(TapeFormat::tap) : std::nullopt;
}

TapeFile decodeTape(std::string_view bytes) {
    TapeFile file = TapeReader(bytes, tapeFormatOfBytes(bytes).value_or(TapeFormat::tap)).file;
    if (file.cutInData) file.tape.push_back({.intact = false});
    return file;
}

std::string encodeTape(const Tape& tape, TapeFormat format) {
    const bool isTzx = format == TapeFormat::tzx;
    std::string file = isTzx ? std::string(kTzxSignature).append(kTzxVersion) : "";
    for (const Block& block : tape) {
        const std::string bytes = bytesOf(block);
        if (isTzx) file += static_cast<char>(kStandardBlock) + wordBytes(kPauseMilliseconds);
        file += wordBytes(bytes.size()) + bytes;
    }
    return file;
}

}  // namespace inkey::tape
