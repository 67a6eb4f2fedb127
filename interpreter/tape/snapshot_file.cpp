#include "interpreter/tape/snapshot_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <stdexcept>
#include <utility>

#include "interpreter/tape/bytes.hpp"
#include "interpreter/tape/formats.hpp"

namespace inkey::tape {
namespace {

using syntax::byteOf;

constexpr std::size_t kBank = Snapshot::kBankSize;
constexpr std::array kBanksOf48K{5, 2, 0};

enum class Hardware { spectrum16, spectrum48, spectrum128, plus3 };

/// What a file says, before it is known to be whole.
struct Saved {
    Hardware hardware = Hardware::spectrum48;
    Snapshot snapshot{.selectedSoundRegister = 14};  ///< As a 128K's ROM leaves it, having looked for a keypad.
    int plus3Port = 0;
    std::map<int, std::string> banks;
};

[[noreturn]] void failAsCorrupt(const std::string& cause) {
    throw std::runtime_error("the snapshot is corrupt: " + cause);
}

std::string_view takePart(std::string_view& rest, std::size_t size, std::string_view part) {
    if (size > rest.size())
        throw std::runtime_error(
            fmt::format("the snapshot is cut short: {} has {} of its {} bytes", part, rest.size(), size));
    return std::exchange(rest, rest.substr(size)).substr(0, size);
}

std::string ofSize(std::string bytes, std::size_t size, std::string_view part) {
    if (bytes.size() != size) failAsCorrupt(fmt::format("{} does not unpack to {} bytes", part, size));
    return bytes;
}

void addBank(Saved& saved, int bank, std::string_view bytes) {
    const auto [there, isNew] = saved.banks.emplace(bank, bytes);
    if (!isNew && there->second != bytes) failAsCorrupt(fmt::format("it has bank {} twice", bank));
}

void addPagedMemory(Saved& saved, std::string_view rest, int topBank = 0) {
    std::string_view memory = takePart(rest, 3 * kBank, "its memory");
    for (const int bank : {5, 2, topBank}) addBank(saved, bank, takePart(memory, kBank, "its memory"));
}

void readWords(std::string_view bytes, std::initializer_list<std::uint16_t*> words) {
    for (std::uint16_t* word : words) *word = numberIn(takePart(bytes, 2, "a register"));
}

/// The number of the chosen register, and then all sixteen.
void readSoundChip(Snapshot& snapshot, std::string_view bytes) {
    snapshot.selectedSoundRegister = bytes[0];
    std::ranges::copy(bytes.substr(1, snapshot.soundRegisters.size()), snapshot.soundRegisters.begin());
}

/// A .z80 packs a run as ED ED, a count and a byte.
std::string unpackRuns(std::string_view packed, std::size_t size, std::string_view part) {
    std::string bytes;
    while (!packed.empty() && bytes.size() <= size) {
        const std::string_view item = takePart(packed, packed.starts_with("\xED\xED") ? 4 : 1, part);
        bytes.append(item.size() == 1 ? 1 : byteOf(item[2]), item.back());
    }
    return ofSize(std::move(bytes), size, part);
}

std::string unpackWholeMemory(std::string_view rest) {
    const std::size_t end = rest.find(std::string_view("\0\xED\xED\0", 4));
    if (end == std::string_view::npos)
        throw std::runtime_error("the snapshot is cut short: its memory has no end mark");
    return unpackRuns(rest.substr(0, end), 3 * kBank, "its memory");
}

Hardware hardwareOfZ80(int mode, bool isVersion2, bool isModified) {
    if (mode == 7 || mode == 8 || mode == 13) return Hardware::plus3;
    if ((mode >= (isVersion2 ? 3 : 4) && mode <= 10) || mode == 12) return Hardware::spectrum128;
    if (mode <= 3 && isModified) return Hardware::spectrum16;
    if (mode <= 3 || mode == 14 || mode == 15 || mode == 128) return Hardware::spectrum48;
    failAsCorrupt(fmt::format("{} is no kind of Spectrum", mode));
}

/// What versions 2 and 3 add to the header.
void readLaterHeader(Saved& saved, std::string_view header) {
    constexpr std::size_t kVersion2 = 23;
    constexpr std::size_t kVersion3 = 54;
    constexpr int kHasSoundChip = 0x04;
    if (header.size() != kVersion2 && header.size() != kVersion3 && header.size() != kVersion3 + 1)
        failAsCorrupt("its header is of no known version");
    saved.snapshot.registers.pc = wordAt(header, 0);
    saved.hardware = hardwareOfZ80(byteOf(header[2]), header.size() == kVersion2, (header[5] & 0x80) != 0);
    saved.snapshot.pagingPort = header[3];
    if (saved.hardware >= Hardware::spectrum128 || (header[5] & kHasSoundChip) != 0)
        readSoundChip(saved.snapshot, header.substr(6));
    if (header.size() > kVersion3) saved.plus3Port = byteOf(header[kVersion3]);
}

/// A game's levels may follow the pages, and so may whatever filled up the last sector of a disk.
bool isPastPages(std::string_view rest) {
    constexpr int kLastPage = 18;
    return rest.size() > 2 && (wordAt(rest, 0) == 0 || byteOf(rest[2]) > kLastPage);
}

void readPages(Saved& saved, std::string_view rest) {
    constexpr std::size_t kNotPacked = 0xFFFF;
    constexpr int kPageOfBank0 = 3;
    while (!rest.empty() && !isPastPages(rest)) {
        const std::string_view head = takePart(rest, 3, "the start of a page");
        const int page = byteOf(head[2]);
        const std::string part = fmt::format("page {}", page);
        const std::size_t size = wordAt(head, 0);
        const bool is48K = saved.hardware < Hardware::spectrum128;
        addBank(saved,
                is48K && page == 4   ? 2
                : is48K && page == 5 ? 0
                                     : page - kPageOfBank0,
                size == kNotPacked ? std::string(takePart(rest, kBank, part))
                                   : unpackRuns(takePart(rest, size, part), kBank, part));
    }
}

Saved readZ80(std::string_view rest) {
    constexpr int kPackedBit = 0x20;
    if (!rest.empty() && std::ranges::all_of(rest, [](char byte) { return byteOf(byte) >= '\t'; }))
        throw std::runtime_error("this is text, such as an assembler reads, and not a snapshot");
    const std::string_view header = takePart(rest, 30, "its header");
    // The format says that 255, which the oldest files have here, means 1.
    const int flags = header[12] == '\xFF' ? 1 : byteOf(header[12]);
    Saved saved;
    Snapshot::Registers& z80 = saved.snapshot.registers;
    z80.af = byteOf(header[0]) << 8 | byteOf(header[1]);
    readWords(header.substr(2), {&z80.bc, &z80.hl, &z80.pc, &z80.sp});
    z80.i = header[10];
    z80.r = (header[11] & 0x7F) | (flags & 1) << 7;
    readWords(header.substr(13), {&z80.de, &z80.otherBc, &z80.otherDe, &z80.otherHl});
    z80.otherAf = byteOf(header[21]) << 8 | byteOf(header[22]);
    readWords(header.substr(23), {&z80.iy, &z80.ix});
    z80.interruptsAreOn = header[27] != 0;
    z80.interruptMode = header[29] & 3;
    saved.snapshot.isIssue2 = (header[29] & 4) != 0;
    saved.snapshot.border = flags >> 1 & 7;
    if (z80.pc != 0) {
        addPagedMemory(saved, (flags & kPackedBit) != 0 ? unpackWholeMemory(rest) : std::string(rest));
    } else {
        readLaterHeader(saved, takePart(rest, numberIn(takePart(rest, 2, "its header")), "its header"));
        readPages(saved, rest);
    }
    return saved;
}

Saved readSna(std::string_view rest) {
    if (rest.starts_with("MV - SNA"))
        throw std::runtime_error("this is a snapshot of an Amstrad CPC, not of a Spectrum");
    if (rest.size() != 49179 && rest.size() != 131103 && rest.size() != 147487)
        throw std::runtime_error(fmt::format(
            "the snapshot is cut short or corrupt: it has {} bytes, and a .sna has 49179, 131103 or 147487",
            rest.size()));
    const std::string_view header = takePart(rest, 27, "its header");
    const std::string_view memory = takePart(rest, 3 * kBank, "its memory");
    Saved saved;
    Snapshot::Registers& z80 = saved.snapshot.registers;
    z80.i = header[0];
    readWords(header.substr(1), {&z80.otherHl, &z80.otherDe, &z80.otherBc, &z80.otherAf, &z80.hl, &z80.de, &z80.bc,
                                 &z80.iy, &z80.ix});
    z80.interruptsAreOn = (header[19] & 4) != 0;
    z80.r = header[20];
    readWords(header.substr(21), {&z80.af, &z80.sp});
    z80.interruptMode = header[25] & 3;
    saved.snapshot.border = header[26] & 7;
    if (rest.empty()) {
        if (z80.sp < kBank || z80.sp == 0xFFFF) failAsCorrupt("its stack is not in RAM");
        z80.pc = wordAt(memory, z80.sp - kBank);
        z80.sp += 2;
        addPagedMemory(saved, memory);
        return saved;
    }
    const std::string_view later = takePart(rest, 4, "its header");
    saved.hardware = Hardware::spectrum128;
    z80.pc = wordAt(later, 0);
    saved.snapshot.pagingPort = later[2];
    addPagedMemory(saved, memory, later[2] & 7);
    for (int bank = 0; bank < std::ssize(saved.snapshot.banks); ++bank)
        if (!saved.banks.contains(bank)) addBank(saved, bank, takePart(rest, kBank, "its memory"));
    return saved;
}

Hardware hardwareOfSzx(int machine) {
    constexpr int kLastMachine = 16;
    if (machine > kLastMachine) failAsCorrupt(fmt::format("{} is no kind of Spectrum", machine));
    if (machine == 0) return Hardware::spectrum16;
    if (machine == 1 || machine == 8 || machine == 9 || machine == 12 || machine == 15) return Hardware::spectrum48;
    return machine >= 4 && machine <= 6 ? Hardware::plus3 : Hardware::spectrum128;
}

/// Only the memory, the registers, the ports, the keyboard and the sound chip matter.
void readChunk(Saved& saved, std::string_view id, std::string_view chunk, Inflate inflate) {
    Snapshot& snapshot = saved.snapshot;
    if (id == "RAMP") {
        const std::string_view head = takePart(chunk, 3, "the start of a page");
        std::string bytes = (head[0] & 1) != 0 ? inflate(chunk, kBank).value_or("") : std::string(chunk);
        addBank(saved, byteOf(head[2]), ofSize(std::move(bytes), kBank, fmt::format("page {}", byteOf(head[2]))));
    } else if (id == "Z80R") {
        const std::string_view bytes = takePart(chunk, 29, "the chunk of registers");
        Snapshot::Registers& z80 = snapshot.registers;
        readWords(bytes, {&z80.af, &z80.bc, &z80.de, &z80.hl, &z80.otherAf, &z80.otherBc, &z80.otherDe,
                          &z80.otherHl, &z80.ix, &z80.iy, &z80.sp, &z80.pc});
        z80.i = bytes[24];
        z80.r = bytes[25];
        z80.interruptsAreOn = bytes[26] != 0;
        z80.interruptMode = bytes[28] & 3;
    } else if (id == "SPCR") {
        const std::string_view ports = takePart(chunk, 3, "the chunk of ports");
        snapshot.border = ports[0] & 7;
        snapshot.pagingPort = ports[1];
        saved.plus3Port = byteOf(ports[2]);
    } else if (id == "KEYB") {
        snapshot.isIssue2 = (takePart(chunk, 1, "the keyboard's chunk")[0] & 1) != 0;
    } else if (id == std::string_view("AY\0\0", 4)) {
        readSoundChip(snapshot, takePart(chunk, 18, "the sound chip's chunk").substr(1));
    }
}

Saved readSzx(std::string_view rest, Inflate inflate) {
    constexpr std::size_t kHeadSize = 8;
    Saved saved{hardwareOfSzx(byteOf(takePart(rest, kHeadSize, "its header")[6]))};
    while (!rest.empty()) {
        const std::string_view head = takePart(rest, kHeadSize, "the start of a chunk");
        readChunk(saved, head.substr(0, 4), takePart(rest, numberIn(head.substr(4)), "its last chunk"), inflate);
    }
    return saved;
}

Snapshot snapshotOf(Saved saved) {
    // A +2A and a +3 have four ROMs, of which only the last is the 48K's. A second port chooses the pair.
    constexpr int kLaterPair = 0x04;
    constexpr int kSecondOfPair = 0x10;
    Snapshot snapshot = std::move(saved.snapshot);
    snapshot.is128 = saved.hardware >= Hardware::spectrum128;
    if (saved.hardware == Hardware::plus3 && (saved.plus3Port & kLaterPair) == 0)
        snapshot.pagingPort &= ~kSecondOfPair;
    for (int bank = 0; bank < std::ssize(snapshot.banks); ++bank) {
        if (!snapshot.is128 && std::ranges::count(kBanksOf48K, bank) == 0) continue;
        if (saved.hardware == Hardware::spectrum16 && bank != 5) saved.banks.try_emplace(bank, kBank, '\0');
        if (!saved.banks.contains(bank))
            throw std::runtime_error("the snapshot is cut short: 16K of its memory is missing");
        snapshot.banks[bank] = std::move(saved.banks[bank]);
    }
    return snapshot;
}

}  // namespace

std::optional<Snapshot> readSnapshot(std::string_view bytes, std::string_view name, Inflate inflate) {
    const Format::Id format = formatOf(name).id;
    if (bytes.starts_with("ZXST")) return snapshotOf(readSzx(bytes, inflate));
    if (bytes.starts_with("BZh") && bytes.substr(3).find("1AY&SY") == 1)
        throw std::runtime_error("inkey does not unpack bzip2 files");
    if (format == Format::szx) failAsCorrupt("a .szx starts with ZXST");
    if (format == Format::z80) return snapshotOf(readZ80(bytes));
    if (format == Format::sna) return snapshotOf(readSna(bytes));
    return std::nullopt;
}

}  // namespace inkey::tape
