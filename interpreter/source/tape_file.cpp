#include "interpreter/source/tape_file.hpp"

#include <fmt/core.h>
#include <libspectrum.h>

#include <algorithm>
#include <array>

#include <memory>
#include <mutex>

#include "interpreter/source/bytes.hpp"
#include "interpreter/source/files.hpp"

namespace inkey::source {
namespace {

constexpr std::string_view kTzxSignature = "ZXTape!\x1A";
constexpr std::size_t kTzxHeaderSize = 10;
constexpr std::string_view kTapHeaderStart("\x13\0\0", 3);
constexpr int kPauseMilliseconds = 1000;

/// libspectrum keeps its state in globals, so one thread uses it at a time.
class LibraryTape {
public:
    LibraryTape() {
        static const bool kStarted = start();
        if (!kStarted) throw std::runtime_error("libspectrum did not start");
        tape_.reset(libspectrum_tape_alloc());
    }
    libspectrum_tape* get() const { return tape_.get(); }

private:
    static bool start() {
        libspectrum_error_function = [](libspectrum_error, const char*, va_list) { return LIBSPECTRUM_ERROR_NONE; };
        return libspectrum_init() == LIBSPECTRUM_ERROR_NONE;
    }

    static inline std::mutex turn;
    std::lock_guard<std::mutex> lock_{turn};
    std::unique_ptr<libspectrum_tape, decltype(&libspectrum_tape_free)> tape_{nullptr, libspectrum_tape_free};
};

libspectrum_id_t libraryId(TapeFormat format) {
    return format == TapeFormat::tap ? LIBSPECTRUM_ID_TAPE_TAP : LIBSPECTRUM_ID_TAPE_TZX;
}

/// How long a block is. libspectrum refuses a damaged file whole and does not say where the fault is, so the
/// blocks are measured here and it is given those that hold data.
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

std::size_t framedSize(const Frame& frame, std::string_view bytes) {
    if (bytes.size() < frame.fixedSize) return frame.fixedSize;
    std::size_t count = 0;
    for (std::size_t index = 1; index <= frame.countSize; ++index)
        count = count << 8 | syntax::byteOf(bytes[frame.fixedSize - index]);
    return frame.fixedSize + count * frame.itemSize;
}

class Survey {
public:
    Survey(std::string_view bytes, TapeFormat format) : rest_(bytes), tzx_(format == TapeFormat::tzx) {
        if (tzx_ && bytes.size() < kTzxHeaderSize) file.damage = "the tape is cut short before block 1";
        if (tzx_) dataBlocks = take(kTzxHeaderSize);
        while (!rest_.empty() && file.damage.empty()) measureBlock();
    }

    std::string dataBlocks;
    TapeFile file;

private:
    std::string_view take(std::size_t size) {
        const std::string_view taken = rest_.substr(0, size);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    void measureBlock() {
        const int id = tzx_ ? syntax::byteOf(rest_[0]) : kStandardBlock;
        const auto* frame = tzx_ ? std::ranges::find(kTzxFrames, id, &Frame::id) : &kTapFrame;
        if (frame == kTzxFrames.end()) return stop(fmt::format("is corrupt: its type, 0x{:02X}, is unknown", id));
        const std::size_t idSize = tzx_ ? 1 : 0;
        const std::size_t size = idSize + framedSize(*frame, rest_.substr(idSize));
        const bool data = std::ranges::count(kDataBlocks, id) > 0;
        if (size > rest_.size()) {
            file.cutInData = data;
            return stop(fmt::format("is cut short: the file ends after {} of its {} bytes", rest_.size(), size));
        }
        if (count_ == kMaxBlocks) return stop(fmt::format("is past the limit of {} blocks", kMaxBlocks));
        file.specialBlocks += id != kStandardBlock;
        const std::string_view block = take(size);
        if (!data || size == idSize + frame->fixedSize) return;
        dataBlocks += block;
        ++count_;
    }

    void stop(std::string_view fault) { file.damage = fmt::format("block {} {}", count_ + 1, fault); }

    std::string_view rest_;
    bool tzx_;
    std::size_t count_ = 0;
};

Block fromLibrary(libspectrum_tape_block* block) {
    const std::string_view bytes(reinterpret_cast<const char*>(libspectrum_tape_block_data(block)),
                                 libspectrum_tape_block_data_length(block));
    const bool whole = bytes.size() >= 2;
    return {.flag = static_cast<std::uint8_t>(bytes[0]),
            .data = std::string(bytes.substr(1, whole ? bytes.size() - 2 : 0)),
            .intact = whole && parityOf(bytes) == 0};
}

libspectrum_tape_block* toLibrary(const Block& block) {
    if (block.data.size() > kMaxBlockSize)
        throw std::length_error(fmt::format("a block on a tape holds at most {} bytes", kMaxBlockSize));
    std::string bytes = static_cast<char>(block.flag) + block.data;
    bytes += static_cast<char>(block.intact ? parityOf(bytes) : ~parityOf(bytes));
    auto* data = static_cast<libspectrum_byte*>(libspectrum_malloc(bytes.size()));
    std::ranges::copy(bytes, data);
    libspectrum_tape_block* made = libspectrum_tape_block_alloc(LIBSPECTRUM_TAPE_BLOCK_ROM);
    libspectrum_tape_block_set_data_length(made, bytes.size());
    libspectrum_tape_block_set_data(made, data);
    libspectrum_tape_block_set_pause(made, kPauseMilliseconds);
    return made;
}

void readDataBlocks(std::string_view bytes, TapeFormat format, TapeFile& file) {
    const LibraryTape library;
    const auto* data = reinterpret_cast<const libspectrum_byte*>(bytes.data());
    const bool read = libspectrum_tape_read(library.get(), data, bytes.size(), libraryId(format), nullptr) ==
                      LIBSPECTRUM_ERROR_NONE;
    if (!read && file.damage.empty()) file.damage = "the tape cannot be read from block 1 on";
    libspectrum_tape_iterator iterator = nullptr;
    for (auto* block = libspectrum_tape_iterator_init(&iterator, library.get()); block != nullptr;
         block = libspectrum_tape_iterator_next(&iterator))
        file.tape.push_back(fromLibrary(block));
}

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
    const TapeFormat format = tapeFormatOfBytes(bytes).value_or(TapeFormat::tap);
    Survey survey(bytes, format);
    if (!survey.dataBlocks.empty()) readDataBlocks(survey.dataBlocks, format, survey.file);
    if (survey.file.cutInData) survey.file.tape.push_back({.intact = false});
    return std::move(survey.file);
}

std::string encodeTape(const Tape& tape, TapeFormat format) {
    const LibraryTape library;
    for (const Block& block : tape) libspectrum_tape_append_block(library.get(), toLibrary(block));
    libspectrum_byte* buffer = nullptr;
    std::size_t length = 0;
    const libspectrum_error error = libspectrum_tape_write(&buffer, &length, library.get(), libraryId(format));
    const std::unique_ptr<libspectrum_byte, decltype(&libspectrum_free)> owner(buffer, libspectrum_free);
    if (error != LIBSPECTRUM_ERROR_NONE) throw std::runtime_error("libspectrum could not write the tape");
    return {buffer, buffer + length};
}

}  // namespace inkey::source
