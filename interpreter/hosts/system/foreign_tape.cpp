// The tape formats that only libspectrum knows: .pzx, .csw, .wav, .spc, .sta, .ltp, Z80Em's and Warajevo's.
//
// libspectrum plays the tape, and inkey listens. A bad file can make its readers crash, loop or unpack without end,
// so they run in a process of their own.
#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <stdexcept>
#include <utility>

#include "interpreter/hosts/system/child_process.hpp"
#include "interpreter/hosts/system/spectrum_library.hpp"
#include "interpreter/source/load.hpp"
#include "interpreter/tape/formats.hpp"
#include "interpreter/tape/pulses.hpp"

namespace inkey::system {
namespace {

constexpr std::chrono::seconds kLongestRead{10};
/// Some three hours of tape.
constexpr std::size_t kMostEdges = 32'000'000;

std::optional<libspectrum_id_t> foreignFormatOf(std::string_view bytes, std::string_view name) {
    using enum tape::Format::Id;
    const tape::Format::Id format = tape::formatOf(name).id;
    const auto hasAt = [&](std::size_t at, std::string_view mark) {
        return bytes.size() > at && bytes.substr(at).starts_with(mark);
    };
    if (hasAt(0, "PZXT") || format == pzx) return LIBSPECTRUM_ID_TAPE_PZX;
    if (hasAt(0, "Compressed Square Wave\x1A") || format == csw) return LIBSPECTRUM_ID_TAPE_CSW;
    if (hasAt(0, "RIFF") && hasAt(8, "WAVE")) return LIBSPECTRUM_ID_TAPE_WAV;
    if (format == spc) return LIBSPECTRUM_ID_TAPE_SPC;
    if (format == sta) return LIBSPECTRUM_ID_TAPE_STA;
    if (format == ltp) return LIBSPECTRUM_ID_TAPE_LTP;
    if (format == raw) return LIBSPECTRUM_ID_TAPE_Z80EM;
    // It starts with where its first block is, and shares its extension with the usual kind.
    const bool isWarajevo = format == tap && hasAt(2, std::string_view("\0\0", 2)) && hasAt(8, "\xFF\xFF\xFF\xFF");
    return isWarajevo && !tape::tapeFormatOfBytes(bytes) ? std::optional(LIBSPECTRUM_ID_TAPE_WARAJEVO)
                                                         : std::nullopt;
}

/// The library grows one buffer as it unpacks, and aborts if it cannot.
void limitUnpacking() {
    const auto grow = [](void* buffer, std::size_t size) {
        return size > source::kMaxFileSize ? nullptr : std::realloc(buffer, size);
    };
    const auto take = [](std::size_t size) -> void* {
        static std::size_t taken = 0;
        return (taken += size) > 16 * source::kMaxFileSize ? nullptr : std::malloc(size);
    };
    libspectrum_mem_vtable_t functions{.malloc = take, .calloc = std::calloc, .realloc = grow, .free = std::free};
    libspectrum_mem_set_vtable(&functions);
}

bool levelAfter(bool level, int flags) {
    if ((flags & LIBSPECTRUM_TAPE_FLAGS_NO_EDGE) != 0) return level;
    if ((flags & LIBSPECTRUM_TAPE_FLAGS_LEVEL_LOW) != 0) return false;
    return (flags & LIBSPECTRUM_TAPE_FLAGS_LEVEL_HIGH) != 0 || !level;
}

tape::TapeFile listenTo(libspectrum_tape* played) {
    tape::PulseListener listener;
    std::uint64_t pulse = 0;
    bool level = false;
    int flags = libspectrum_tape_present(played) != 0 ? 0 : LIBSPECTRUM_TAPE_FLAGS_TAPE;
    for (std::size_t edges = 0; (flags & LIBSPECTRUM_TAPE_FLAGS_TAPE) == 0; ++edges) {
        if (edges == kMostEdges)
            throw std::runtime_error(fmt::format("the tape is too long: the limit is {} pulses", kMostEdges));
        libspectrum_dword time = 0;
        check(libspectrum_tape_get_next_edge(&time, &flags, played), "tape");
        if (std::exchange(level, levelAfter(level, flags)) != level && pulse > 0)
            listener.hear(std::min<std::uint64_t>(std::exchange(pulse, 0), UINT32_MAX));
        pulse += time;
    }
    listener.hear(std::min<std::uint64_t>(pulse, UINT32_MAX));
    return listener.finish();
}

}  // namespace

/// Makes a .tap. The request is a byte for the format, and then the file.
std::string childsWork(std::string_view request) {
    const auto format = static_cast<libspectrum_id_t>(request[0]);
    const std::string_view bytes = request.substr(1);
    startLibspectrum();
    limitUnpacking();
    const std::string file = format == LIBSPECTRUM_ID_TAPE_WAV ? temporaryFileOf(bytes) : "";
    libspectrum_tape* const played = libspectrum_tape_alloc();
    check(libspectrum_tape_read(played, bytesFor(bytes), bytes.size(), format, file.c_str()), "tape");
    const tape::TapeFile heard = listenTo(played);
    if (!heard.damage.empty()) throw std::runtime_error(heard.damage);
    return tape::encodeTape(heard.tape);
}

std::optional<tape::TapeFile> readForeignTape(std::string_view bytes, std::string_view name) {
    const std::optional<libspectrum_id_t> format = foreignFormatOf(bytes, name);
    if (!format) return std::nullopt;
    const std::optional<std::string> tap =
        inChildProcess(static_cast<char>(*format) + std::string(bytes), kLongestRead);
    if (!tap)
        throw std::runtime_error(fmt::format("the tape is corrupt, or unpacks to more than the limit of {} MiB",
                                             source::kMaxFileSize >> 20));
    return tape::decodeTape(*tap);
}

}  // namespace inkey::system
