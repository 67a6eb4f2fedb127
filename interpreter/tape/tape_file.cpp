#include "interpreter/tape/tape_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <stdexcept>

#include "interpreter/tape/bytes.hpp"
#include "interpreter/tape/file_names.hpp"
#include "interpreter/tape/pulses.hpp"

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
constexpr int kTurboBlock = 0x11;
constexpr int kPureDataBlock = 0x14;
constexpr int kRecordingBlock = 0x15;
constexpr int kGeneralisedBlock = 0x19;
constexpr int kUnknownBlock = -1;
constexpr std::array kDataBlocks = {kStandardBlock, kTurboBlock, kPureDataBlock, kGeneralisedBlock};
/// Groups, notes and the like, which make no sound and take no time.
constexpr std::array kSilentBlocks = {0x21, 0x22, 0x30, 0x32, 0x33, 0x35};
constexpr std::array kTzxFrames = {
    Frame{0x10, 4, 2}, Frame{0x11, 18, 3}, Frame{0x12, 4},       Frame{0x13, 1, 1, 2}, Frame{0x14, 10, 3},
    Frame{0x15, 8, 3}, Frame{0x18, 4, 4},  Frame{0x19, 4, 4},    Frame{0x20, 2},       Frame{0x21, 1, 1},
    Frame{0x22, 0},    Frame{0x23, 2},     Frame{0x24, 2},       Frame{0x25, 0},       Frame{0x26, 2, 2, 2},
    Frame{0x27, 0},    Frame{0x28, 2, 2},  Frame{0x2A, 4, 4},    Frame{0x2B, 4, 4},    Frame{0x30, 1, 1},
    Frame{0x31, 2, 1}, Frame{0x32, 2, 2},  Frame{0x33, 1, 1, 3}, Frame{0x34, 8},       Frame{0x35, 20, 4},
    Frame{0x40, 4, 3}, Frame{0x5A, 9},
};

/// The format gives every later kind of block a four-byte length, so that old readers can pass over it.
Frame tzxFrame(int id) {
    const auto found = std::ranges::find(kTzxFrames, id, &Frame::id);
    return found == kTzxFrames.end() ? Frame{kUnknownBlock, 4, 4} : *found;
}

std::size_t framedSize(const Frame& frame, std::string_view bytes) {
    if (bytes.size() < frame.fixedSize) return frame.fixedSize;
    const std::size_t count = numberIn(bytes.substr(frame.fixedSize - frame.countSize, frame.countSize));
    return frame.fixedSize + std::min(count, SIZE_MAX / 4) * frame.itemSize;
}

/// The data of a generalised block, if its stream has two symbols, as a Spectrum's loader needs. Nothing if the
/// block's own sizes do not add up.
std::optional<std::string_view> generalisedData(std::string_view block) {
    constexpr std::size_t kTablesAt = 14;
    if (block.size() < kTablesAt) return std::nullopt;
    const auto symbolsAt = [&](std::size_t at) { return std::uint64_t{numberIn(block.substr(at, 4))}; };
    const auto tableSizeAt = [&](std::size_t at) {
        const int symbols = syntax::byteOf(block[at + 5]);
        return (symbols == 0 ? 256 : symbols) * (1 + 2 * syntax::byteOf(block[at + 4]));
    };
    const std::uint64_t pilotSize = symbolsAt(2) == 0 ? 0 : tableSizeAt(2) + 3 * symbolsAt(2);
    if (symbolsAt(8) == 0 || block[13] != 2) return "";
    const std::uint64_t start = kTablesAt + pilotSize + tableSizeAt(8);
    if (start + symbolsAt(8) / 8 > block.size()) return std::nullopt;
    return block.substr(start, symbolsAt(8) / 8);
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
        endData();
        file.wholeSize = bytes.size() - rest_.size();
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
        const Frame frame = tzx_ ? tzxFrame(id) : kTapFrame;
        if (id != kPureDataBlock && std::ranges::count(kSilentBlocks, id) == 0) endData();
        const std::size_t idSize = tzx_ ? 1 : 0;
        const std::size_t size = idSize + framedSize(frame, rest_.substr(idSize));
        const bool isData = std::ranges::count(kDataBlocks, id) > 0;
        if (size > rest_.size() && frame.id == kUnknownBlock)
            return stop(fmt::format("is corrupt: its type, 0x{:02X}, is unknown", id));
        if (size > rest_.size()) {
            file.cutInData = isData;
            return stop(fmt::format("is cut short: the file ends after {} of its {} bytes", rest_.size(), size));
        }
        if (file.tape.size() >= kMaxBlocks) return stop(fmt::format("is past the limit of {} blocks", kMaxBlocks));
        file.specialBlocks += id != kStandardBlock;
        const std::string_view block = take(size).substr(idSize);
        if (isData) addData(id, block.substr(0, frame.fixedSize), block.substr(frame.fixedSize));
        if (id == kRecordingBlock) addRecording(wordAt(block, 0), block.substr(frame.fixedSize));
    }

    void addRecording(int sampleTime, std::string_view samples) {
        for (Block& block : hearSamples(samples, sampleTime).tape)
            if (file.tape.size() < kMaxBlocks) file.tape.push_back(std::move(block));
    }

    /// Pure data has no pilot tone, so it goes on from the data before it unless a pause comes between them.
    void addData(int id, std::string_view head, std::string_view body) {
        const std::optional<std::string_view> data = id == kGeneralisedBlock ? generalisedData(body) : body;
        if (!data) return stop("is corrupt: its tables do not fit its length");
        heard_ += *data;
        const bool mayGoOn = id == kTurboBlock || id == kPureDataBlock;
        constexpr std::size_t kPauseFromEnd = 5;
        if (!mayGoOn || wordAt(head, head.size() - kPauseFromEnd) != 0) endData();
    }

    void endData() {
        if (!heard_.empty()) file.tape.push_back(blockOf(heard_));
        heard_.clear();
    }

    void stop(std::string_view fault) {
        endData();
        file.damage = fmt::format("block {} {}", file.tape.size() + 1, fault);
    }

    std::string_view rest_;
    bool tzx_;
    std::string heard_;  ///< The block that is being put together.
};

}  // namespace

Tape codeTape(std::string name, std::uint16_t address, std::string bytes) {
    constexpr std::uint16_t kUnused = 0x8000;
    const Header header{Header::Kind::code, std::move(name), static_cast<std::uint16_t>(bytes.size()), address,
                        kUnused};
    return {headerBlock(header), {.data = std::move(bytes)}};
}

Block blockOf(std::string_view bytes) {
    const bool whole = bytes.size() >= 2;
    return {.flag = static_cast<std::uint8_t>(bytes[0]),
            .data = std::string(bytes.substr(1, whole ? bytes.size() - 2 : 0)),
            .intact = whole && parityOf(bytes) == 0};
}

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
