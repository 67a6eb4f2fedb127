#include "interpreter/runtime/io/ram_disc.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>

#include "interpreter/runtime/io/model.hpp"
#include "interpreter/runtime/state/costs128.hpp"
#include "interpreter/syntax/characters.hpp"
#include "interpreter/syntax/listing.hpp"
#include "interpreter/tape/bytes.hpp"

namespace inkey::runtime {
namespace {

using tape::Header;

constexpr std::array kBanks = {1, 3, 4, 6, 7};
constexpr std::size_t kCapacity = 76'780;
constexpr std::size_t kFileHeaderBytes = 9;
// The ROM's catalogue grows down from the top of the space.
constexpr std::size_t kEntryBytes = 20;
constexpr std::size_t kFirstEntryAddress = 0xEBEC;
constexpr std::size_t kMostFiles = 562;

constexpr std::array<std::string_view, 4> kKinds = {"a program", "a number array", "a character array", "CODE"};

std::uint8_t& byteAt(Machine& machine, std::size_t position) {
    return machine.memory.bank(kBanks[position / Memory::kPageSize])[position % Memory::kPageSize];
}

std::string read(Machine& machine, std::size_t position, std::size_t length) {
    std::string bytes(length, '\0');
    for (char& byte : bytes) byte = static_cast<char>(byteAt(machine, position++));
    return bytes;
}

void write(Machine& machine, std::size_t position, std::string_view bytes) {
    for (const char byte : bytes) byteAt(machine, position++) = byte;
}

std::size_t bytesOf(std::span<const Header> files) {
    std::size_t total = 0;
    for (const Header& file : files) total += kFileHeaderBytes + file.length;
    return total;
}

/// Where a file starts, or with the number of files, where the next would.
std::size_t positionOf(const Machine& machine, std::size_t file) {
    return bytesOf(std::span(machine.spectrum128.catalogue).first(file));
}

std::size_t freeSpace(const Machine& machine) {
    const std::vector<Header>& catalogue = machine.spectrum128.catalogue;
    return kCapacity - bytesOf(catalogue) - kEntryBytes * catalogue.size();
}

/// The number of files if there is none of that name.
std::size_t search(Machine& machine, std::string_view name) {
    const std::vector<Header>& catalogue = machine.spectrum128.catalogue;
    const auto isNamed = [&](const Header& file) {
        return tape::trimmedName(file.name) == tape::trimmedName(name);
    };
    const std::size_t found = std::ranges::find_if(catalogue, isNamed) - catalogue.begin();
    machine.clock.now += found * cost128::kDiscEntry;
    return found;
}

std::size_t find(Machine& machine, std::string_view name) {
    const std::size_t found = search(machine, name);
    if (found == machine.spectrum128.catalogue.size())
        fail(ReportCode::noSuchFile, fmt::format("the RAM disc has no \"{}\"", syntax::printable(name)));
    return found;
}

// The kind, then four words: the length, the address, the program's length or the array's name, and the first line.
std::string fileHeader(const Header& header) {
    const bool isProgram = header.kind == Header::Kind::program;
    const bool isCode = header.kind == Header::Kind::code;
    std::string bytes(1, static_cast<char>(header.kind));
    for (const int word : {+header.length, isCode ? header.start : 0,
                           isProgram ? header.programLength : header.start >> 8, +header.start})
        bytes += tape::wordBytes(word);
    return bytes;
}

std::optional<Header> fromFileHeader(std::string_view bytes, std::string name) {
    if (syntax::byteOf(bytes[0]) >= std::ssize(kKinds)) return std::nullopt;
    Header header{static_cast<Header::Kind>(bytes[0]), std::move(name)};
    header.length = tape::wordAt(bytes, 1);
    header.start = header.kind == Header::Kind::code      ? tape::wordAt(bytes, 3)
                   : header.kind == Header::Kind::program ? tape::wordAt(bytes, 7)
                                                          : syntax::byteOf(bytes[5]) << 8;
    if (header.kind == Header::Kind::program) header.programLength = tape::wordAt(bytes, 5);
    return header;
}

/// The top bank of memory is not there while the disc's is, so those bytes go through a small buffer.
void chargeForCopying(Machine& machine, const Header& header) {
    constexpr int kTopBank = Memory::kSize - Memory::kPageSize;
    const int start = header.kind == Header::Kind::code ? header.start : machine.memory.word(sys::kProg);
    const Ticks buffered = std::clamp(start + header.length - kTopBank, 0, +header.length);
    machine.clock.now += header.length * cost128::kDiscByte + buffered * cost128::kBufferedByte;
}

}  // namespace

void saveOnRamDisc(Machine& machine, const TapeFile& file) {
    std::vector<Header>& catalogue = machine.spectrum128.catalogue;
    if (search(machine, file.header.name) != catalogue.size())
        fail(ReportCode::fileExists,
             fmt::format("the RAM disc already has \"{}\": ERASE ! it first", syntax::printable(file.header.name)));
    if (catalogue.size() == kMostFiles)
        fail(ReportCode::outOfMemory, fmt::format("the RAM disc holds at most {} files", kMostFiles));
    if (const std::size_t needed = kEntryBytes + kFileHeaderBytes + file.data.size(); needed > freeSpace(machine))
        fail(ReportCode::outOfMemory,
             fmt::format("the file needs {} bytes, and the RAM disc has {} free", needed, freeSpace(machine)));
    write(machine, bytesOf(catalogue), fileHeader(file.header) + file.data);
    catalogue.push_back(file.header);
    chargeForCopying(machine, file.header);
    noteFreeSpace(machine);
}

TapeFile loadFromRamDisc(Machine& machine, const Header& wanted) {
    const std::size_t found = find(machine, wanted.name);
    const Header& header = machine.spectrum128.catalogue[found];
    if (header.kind != wanted.kind)
        fail(ReportCode::wrongFileType,
             fmt::format("\"{}\" is {}, not {}", syntax::printable(wanted.name),
                         kKinds[static_cast<int>(header.kind)], kKinds[static_cast<int>(wanted.kind)]));
    if (header.kind == Header::Kind::code && wanted.length != 0 && header.length > wanted.length)
        fail(ReportCode::codeError,
             fmt::format("the file has {} bytes, and only {} were asked for", header.length, wanted.length));
    Header placed = header;
    if (wanted.start != 0) placed.start = wanted.start;
    chargeForCopying(machine, placed);
    return {header, read(machine, positionOf(machine, found) + kFileHeaderBytes, header.length)};
}

void eraseFromRamDisc(Machine& machine, const std::string& name) {
    if (name.empty() || name.size() > Header::kNameLength)
        fail(ReportCode::invalidName, fmt::format("a file's name has 1 to 10 characters, not {}", name.size()));
    std::vector<Header>& catalogue = machine.spectrum128.catalogue;
    const std::size_t found = find(machine, name);
    const std::size_t next = positionOf(machine, found + 1);
    const std::string later = read(machine, next, bytesOf(catalogue) - next);
    write(machine, positionOf(machine, found), later);
    machine.clock.now += later.size() * cost128::kMovedByte;
    catalogue.erase(catalogue.begin() + static_cast<std::ptrdiff_t>(found));
    noteFreeSpace(machine);
}

std::string listRamDisc(const Machine& machine) {
    std::vector<std::string> names;
    for (const Header& file : machine.spectrum128.catalogue)
        names.emplace_back(file.name).resize(Header::kNameLength, ' ');
    std::ranges::sort(names);
    std::string listing;
    for (const std::string& name : names) listing += name + syntax::control::kEnter;
    return listing;
}

void readCatalogue(Machine& machine) {
    std::vector<Header>& catalogue = machine.spectrum128.catalogue;
    const std::size_t nextEntry = machine.memory.word(sys::kSfnext);
    catalogue.clear();
    for (std::size_t entry = kFirstEntryAddress; entry > nextEntry && catalogue.size() < kMostFiles;
         entry -= kEntryBytes) {
        const auto name =
            machine.memory.bank(kBanks.back()).subspan(entry % Memory::kPageSize, Header::kNameLength);
        const std::optional<Header> file =
            fromFileHeader(read(machine, bytesOf(catalogue), kFileHeaderBytes), {name.begin(), name.end()});
        if (!file || kEntryBytes + kFileHeaderBytes + file->length > freeSpace(machine)) return;
        catalogue.push_back(*file);
    }
}

void noteFreeSpace(Machine& machine) {
    const auto space = static_cast<int>(freeSpace(machine));
    const std::size_t nextEntry = kFirstEntryAddress - kEntryBytes * machine.spectrum128.catalogue.size();
    machine.memory.setWord(sys::kSfnext, static_cast<int>(nextEntry));
    machine.memory.setWord(sys::kSfspace, space);
    machine.memory.setByte(sys::kSfspace + 2, space >> 16);
}

}  // namespace inkey::runtime
