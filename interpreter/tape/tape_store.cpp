#include "interpreter/tape/tape_store.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "interpreter/syntax/listing.hpp"
#include "interpreter/tape/file_names.hpp"

namespace inkey::tape {
namespace {

bool isArray(const Header& header) {
    return header.kind == Header::Kind::numberArray || header.kind == Header::Kind::characterArray;
}

bool isNamesake(const Block& block, const Header& wanted) {
    const std::optional<Header> header = readHeader(block);
    return header && header->kind == wanted.kind &&
           (wanted.name.empty() || trimmedName(header->name) == trimmedName(wanted.name));
}

/// What tells apart two saves of one name and kind: an address, or an array's letter.
int placeOf(const Header& header) {
    constexpr int kLetterBits = 0x1F00;
    if (header.kind == Header::Kind::program) return 0;
    return isArray(header) ? header.start & kLetterBits : header.start;
}

Tape::const_iterator findSameSave(const Tape& tape, const Header& wanted) {
    return std::ranges::find_if(tape, [&](const Block& block) {
        return isNamesake(block, wanted) && placeOf(readHeader(block).value_or(Header{})) == placeOf(wanted);
    });
}

Tape::const_iterator endOfSave(const Tape& tape, Tape::const_iterator header) {
    const auto next = header + 1;
    return next != tape.end() && next->flag == Block::kDataFlag ? next + 1 : next;
}

}  // namespace

Tape recordOn(Tape& tape, const Tape& saved) {
    const std::optional<Header> header = saved.empty() ? std::nullopt : readHeader(saved.front());
    const auto at = header ? findSameSave(tape, *header) : tape.cend();
    const auto end = at == tape.cend() ? at : endOfSave(tape, at);
    Tape old(at, end);
    tape.insert(tape.erase(at, end), saved.begin(), saved.end());
    return old;
}

void renew(Tape& tape, const Tape& saves) {
    for (auto block = saves.begin(); block != saves.end(); ++block) {
        const std::optional<Header> header = readHeader(*block);
        const auto old = header ? findSameSave(tape, *header) : tape.cend();
        // A tape may have several of one name, such as a game's levels, which do not replace each other.
        if (old != tape.cend() && std::ranges::count(saves, *std::prev(endOfSave(tape, old))) == 0)
            recordOn(tape, Tape(block, endOfSave(saves, block)));
    }
}

void eraseNamesakes(Tape& tape, const Header& header) {
    Tape kept;
    for (auto block = tape.cbegin(); block != tape.cend();) {
        if (isNamesake(*block, header))
            block = endOfSave(tape, block);
        else
            kept.push_back(*block++);
    }
    tape = std::move(kept);
}

std::optional<Tape> windTo(const Tape& tape, const Header& wanted) {
    const auto same = wanted.name.empty() ? tape.end() : findSameSave(tape, wanted);
    if (same != tape.end() && isArray(wanted)) {
        // The other arrays of this name wait for LOADs of their own, so that none is taken for the wrong one.
        Tape rest(endOfSave(tape, same), tape.end());
        eraseNamesakes(rest, wanted);
        rest.insert(rest.begin(), same, endOfSave(tape, same));
        return rest;
    }
    const auto isWanted = [&](const Block& block) { return isNamesake(block, wanted); };
    const auto found = same != tape.end() ? same : std::ranges::find_if(tape, isWanted);
    return found == tape.end() ? std::nullopt : std::optional(Tape(found, tape.end()));
}

std::optional<Tape> windToOrRename(const Tape& tape, const Header& wanted) {
    if (auto exact = windTo(tape, wanted)) return exact;
    std::optional<Tape> first = windTo(tape, {.kind = wanted.kind});
    if (!first) return std::nullopt;
    Header header = readHeader(first->front()).value_or(Header{});
    header.name = wanted.name;
    first->front() = headerBlock(header);
    return first;
}

std::string describeHeader(const Header& wanted) {
    const char* what = isArray(wanted) ? "an array" : wanted.kind == Header::Kind::code ? "bytes" : "a program";
    if (wanted.name.empty()) return what;
    return fmt::format("{} named \"{}\"", what, syntax::printable(trimmedName(wanted.name)));
}

void MemoryTapes::save(std::string_view spectrumName, const Tape& saved) {
    lastSaved_ = fileStemFor(spectrumName);
    recordOn(tapes_[lastSaved_], saved);
}

std::optional<Tape> MemoryTapes::find(const Header& wanted) const {
    const auto likeliest = tapes_.find(wanted.name.empty() ? lastSaved_ : fileStemFor(wanted.name));
    if (likeliest != tapes_.end())
        if (auto tape = windToOrRename(likeliest->second, wanted)) return tape;
    for (const auto& [stem, saved] : tapes_)
        if (auto tape = windTo(saved, wanted)) return tape;
    return beneath_ ? beneath_->find(wanted) : std::nullopt;
}

Tape MemoryTapes::savedAs(std::string_view spectrumName) const {
    if (const auto own = tapes_.find(fileStemFor(spectrumName)); own != tapes_.end()) return own->second;
    return beneath_ ? beneath_->savedAs(spectrumName) : Tape{};
}

std::string MemoryTapes::describeSearch(const Header& wanted) const {
    return beneath_ ? beneath_->describeSearch(wanted)
                    : describeHeader(wanted) + " among the tapes saved in this run";
}

}  // namespace inkey::tape
