// Reads .z80, .sna and .szx files.
// libspectrum trusts a snapshot's sizes, and would read past a short page, so each format is measured first.
#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <set>
#include <stdexcept>
#include <utility>

#include "interpreter/hosts/system/archive.hpp"
#include "interpreter/hosts/system/spectrum_library.hpp"
#include "interpreter/tape/bytes.hpp"
#include "interpreter/tape/formats.hpp"

namespace inkey::system {
namespace {

using tape::Snapshot;

constexpr std::string_view kSzxSignature = "ZXST";

bool isPlainText(char byte) { return syntax::byteOf(byte) >= '\t'; }

std::string_view takePart(std::string_view& rest, std::size_t size, std::string_view part) {
    if (size > rest.size())
        throw std::runtime_error(
            fmt::format("the snapshot is cut short: {} has {} of its {} bytes", part, rest.size(), size));
    const std::string_view taken = rest.substr(0, size);
    rest.remove_prefix(size);
    return taken;
}

void requireSize(std::size_t size, std::size_t wanted, std::string_view part) {
    if (size != wanted)
        throw std::runtime_error(
            fmt::format("the snapshot is corrupt: {} does not unpack to {} bytes", part, wanted));
}

/// A .z80 packs a run as ED ED, a count and a byte.
std::size_t unpackedSize(std::string_view packed) {
    constexpr std::size_t kRunSize = 4;
    std::size_t size = 0;
    while (!packed.empty()) {
        const bool isRun = packed.starts_with("\xED\xED");
        if (isRun && packed.size() < kRunSize) return 0;
        size += isRun ? syntax::byteOf(packed[2]) : 1;
        packed.remove_prefix(isRun ? kRunSize : 1);
    }
    return size;
}

/// Version 1 has the 48K in one piece.
std::size_t measureWholeMemory(std::string_view rest, char flags) {
    constexpr std::size_t kSize = 3 * Snapshot::kBankSize;
    constexpr std::string_view kEndMark("\0\xED\xED\0", 4);
    constexpr int kPackedBit = 0x20;
    if ((flags & kPackedBit) == 0) return takePart(rest, kSize, "its memory").size();
    const std::size_t end = rest.find(kEndMark);
    if (end == std::string_view::npos)
        throw std::runtime_error("the snapshot is cut short: its memory has no end mark");
    requireSize(unpackedSize(rest.substr(0, end)), kSize, "its memory");
    return end + kEndMark.size();
}

/// A game's levels may follow the pages, and so may whatever filled up the last sector of a disk.
bool isPastPages(std::string_view rest) {
    constexpr int kLastPage = 18;
    return rest.size() > 2 && (tape::wordAt(rest, 0) == 0 || syntax::byteOf(rest[2]) > kLastPage);
}

std::string measuredZ80(std::string bytes) {
    constexpr std::size_t kHeaderSize = 30;
    constexpr std::size_t kFlagsAt = 12;
    constexpr std::size_t kNotPacked = 0xFFFF;
    std::string_view rest = bytes;
    const std::string_view header = takePart(rest, kHeaderSize, "its header");
    // The format says that 255, which the oldest files have here, means 1.
    if (header[kFlagsAt] == '\xFF') bytes[kFlagsAt] = 1;
    const bool isVersion1 = tape::wordAt(header, 6) != 0;
    if (isVersion1) return bytes.substr(0, kHeaderSize + measureWholeMemory(rest, header[kFlagsAt]));
    takePart(rest, tape::numberIn(takePart(rest, 2, "its header")), "its header");
    while (!rest.empty() && !isPastPages(rest)) {
        const std::string_view head = takePart(rest, 3, "the start of a page");
        const std::string page = fmt::format("page {}", syntax::byteOf(head[2]));
        if (tape::wordAt(head, 0) == kNotPacked)
            takePart(rest, Snapshot::kBankSize, page);
        else
            requireSize(unpackedSize(takePart(rest, tape::wordAt(head, 0), page)), Snapshot::kBankSize, page);
    }
    return bytes.substr(0, bytes.size() - rest.size());
}

void measureSzxPage(std::string_view chunk, std::set<int>& seen) {
    const std::string_view head = takePart(chunk, 3, "the start of a page");
    const std::string page = fmt::format("page {}", syntax::byteOf(head[2]));
    if (!seen.insert(head[2]).second)
        throw std::runtime_error("the snapshot is corrupt: it has " + page + " twice");
    const bool isPacked = (head[0] & 1) != 0;
    requireSize(isPacked ? inflated(chunk, Snapshot::kBankSize).value_or("").size() : chunk.size(),
                Snapshot::kBankSize, page);
}

/// Keeps the memory, the registers, the ports, the keyboard and the sound chip. Other chunks may unpack to any
/// size.
std::string measuredSzx(std::string_view rest) {
    constexpr std::size_t kHeadSize = 8;
    std::string kept(takePart(rest, kHeadSize, "its header"));
    std::set<int> pages;
    while (!rest.empty()) {
        const std::string_view head = takePart(rest, kHeadSize, "the start of a chunk");
        const std::string_view id = head.substr(0, 4);
        const std::string_view chunk = takePart(rest, tape::numberIn(head.substr(4)), "its last chunk");
        if (id == "RAMP") measureSzxPage(chunk, pages);
        if (id == "RAMP" || id == "Z80R" || id == "SPCR" || id == "KEYB" || id == std::string_view("AY\0\0", 4))
            kept.append(head).append(chunk);
    }
    return kept;
}

std::string measuredSna(std::string_view bytes) {
    if (bytes.size() == 49179 || bytes.size() == 131103 || bytes.size() == 147487) return std::string(bytes);
    throw std::runtime_error(
        fmt::format("the snapshot is cut short or corrupt: it has {} bytes, and a .sna has 49179, 131103 or 147487",
                    bytes.size()));
}

Snapshot::Registers registersOf(libspectrum_snap* snap) {
    const auto pair = [](int high, int low) { return static_cast<std::uint16_t>(high << 8 | low); };
    return {.af = pair(libspectrum_snap_a(snap), libspectrum_snap_f(snap)),
            .bc = libspectrum_snap_bc(snap),
            .de = libspectrum_snap_de(snap),
            .hl = libspectrum_snap_hl(snap),
            .otherAf = pair(libspectrum_snap_a_(snap), libspectrum_snap_f_(snap)),
            .otherBc = libspectrum_snap_bc_(snap),
            .otherDe = libspectrum_snap_de_(snap),
            .otherHl = libspectrum_snap_hl_(snap),
            .ix = libspectrum_snap_ix(snap),
            .iy = libspectrum_snap_iy(snap),
            .sp = libspectrum_snap_sp(snap),
            .pc = libspectrum_snap_pc(snap),
            .i = libspectrum_snap_i(snap),
            .r = libspectrum_snap_r(snap),
            .interruptMode = libspectrum_snap_im(snap),
            .interruptsAreOn = libspectrum_snap_iff1(snap) != 0};
}

Snapshot snapshotOf(libspectrum_snap* snap) {
    const libspectrum_machine machine = libspectrum_snap_machine(snap);
    const int capabilities = libspectrum_machine_capabilities(machine);
    // A +2A and a +3 have four ROMs, of which only the last is the 48K's. A second port chooses the pair.
    constexpr int kLaterPair = 0x04;
    constexpr int kSecondOfPair = 0x10;
    if ((capabilities & LIBSPECTRUM_MACHINE_CAPABILITY_PLUS3_MEMORY) != 0 &&
        (libspectrum_snap_out_plus3_memoryport(snap) & kLaterPair) == 0)
        libspectrum_snap_set_out_128_memoryport(snap, libspectrum_snap_out_128_memoryport(snap) & ~kSecondOfPair);
    Snapshot snapshot{.is128 = (capabilities & LIBSPECTRUM_MACHINE_CAPABILITY_128_MEMORY) != 0,
                      .pagingPort = libspectrum_snap_out_128_memoryport(snap),
                      .selectedSoundRegister = libspectrum_snap_out_ay_registerport(snap),
                      .border = static_cast<std::uint8_t>(libspectrum_snap_out_ula(snap) & 7),
                      .isIssue2 = libspectrum_snap_issue2(snap) != 0,
                      .registers = registersOf(snap)};
    for (int index = 0; index < std::ssize(snapshot.soundRegisters); ++index)
        snapshot.soundRegisters[index] = libspectrum_snap_ay_registers(snap, index);
    for (int bank = 0; bank < std::ssize(snapshot.banks); ++bank) {
        if (!snapshot.is128 && bank != 5 && bank != 2 && bank != 0) continue;
        if (const libspectrum_byte* page = libspectrum_snap_pages(snap, bank))
            snapshot.banks[bank].assign(page, page + Snapshot::kBankSize);
        else if (machine == LIBSPECTRUM_MACHINE_16 && bank != 5)
            snapshot.banks[bank].assign(Snapshot::kBankSize, '\0');
        else
            throw std::runtime_error("the snapshot is cut short: 16K of its memory is missing");
    }
    return snapshot;
}

Snapshot readAs(libspectrum_id_t format, std::string bytes) {
    // It reads the longest header of a .z80 whichever the file has.
    constexpr std::size_t kLongestHeader = 87;
    const std::size_t size = bytes.size();
    bytes.resize(size + kLongestHeader);
    startLibspectrum();
    // A .z80 starts with A and a .sna with I. The library would unpack one that looks like a gzip's signature.
    const char firstRegister = format == LIBSPECTRUM_ID_SNAPSHOT_SZX ? '\0' : std::exchange(bytes[0], '\0');
    const std::unique_ptr<libspectrum_snap, decltype(&libspectrum_snap_free)> snap(libspectrum_snap_alloc(),
                                                                                   libspectrum_snap_free);
    check(libspectrum_snap_read(snap.get(), bytesFor(bytes), size, format, nullptr), "snapshot");
    if (format == LIBSPECTRUM_ID_SNAPSHOT_Z80) libspectrum_snap_set_a(snap.get(), firstRegister);
    if (format == LIBSPECTRUM_ID_SNAPSHOT_SNA) libspectrum_snap_set_i(snap.get(), firstRegister);
    return snapshotOf(snap.get());
}

}  // namespace

std::optional<Snapshot> readSnapshot(std::string_view bytes, std::string_view name) {
    const tape::Format::Id format = tape::formatOf(name).id;
    if (bytes.starts_with(kSzxSignature)) return readAs(LIBSPECTRUM_ID_SNAPSHOT_SZX, measuredSzx(bytes));
    if (bytes.starts_with("BZh") && bytes.substr(3).find("1AY&SY") == 1)
        throw std::runtime_error("inkey does not unpack bzip2 files");
    if (format == tape::Format::szx) throw std::runtime_error("the snapshot is corrupt: a .szx starts with ZXST");
    if (format == tape::Format::sna && bytes.starts_with("MV - SNA"))
        throw std::runtime_error("this is a snapshot of an Amstrad CPC, not of a Spectrum");
    if (format == tape::Format::z80 && !bytes.empty() && std::ranges::all_of(bytes, isPlainText))
        throw std::runtime_error("this is text, such as an assembler reads, and not a snapshot");
    if (format == tape::Format::z80) return readAs(LIBSPECTRUM_ID_SNAPSHOT_Z80, measuredZ80(std::string(bytes)));
    if (format == tape::Format::sna) return readAs(LIBSPECTRUM_ID_SNAPSHOT_SNA, measuredSna(bytes));
    return std::nullopt;
}

}  // namespace inkey::system
