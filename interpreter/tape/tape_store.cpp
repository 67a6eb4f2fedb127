#include "interpreter/tape/tape_store.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "interpreter/syntax/listing.hpp"
#include "interpreter/tape/file_names.hpp"

namespace inkey::tape {

std::optional<Tape> windTo(const Tape& tape, std::string_view name, Header::Kind kind) {
    const auto found = std::ranges::find_if(tape, [&](const Block& block) {
        const auto header = readHeader(block);
        return header && header->kind == kind && (name.empty() || trimmedName(header->name) == trimmedName(name));
    });
    return found == tape.end() ? std::nullopt : std::optional(Tape(found, tape.end()));
}

std::optional<Tape> windToOrRename(const Tape& tape, std::string_view name, Header::Kind kind) {
    if (auto exact = windTo(tape, name, kind)) return exact;
    std::optional<Tape> first = windTo(tape, "", kind);
    if (!first) return std::nullopt;
    Header header = readHeader(first->front()).value_or(Header{});
    header.name = name;
    first->front() = headerBlock(header);
    return first;
}

std::string describeHeader(std::string_view name, Header::Kind kind) {
    const char* what = kind == Header::Kind::program ? "a program"
                       : kind == Header::Kind::code  ? "bytes"
                                                     : "an array";
    return name.empty() ? what : fmt::format("{} named \"{}\"", what, syntax::printable(trimmedName(name)));
}

void MemoryTapes::save(std::string_view spectrumName, const Tape& tape) {
    lastSaved_ = fileStemFor(spectrumName);
    tapes_[lastSaved_] = tape;
}

std::optional<Tape> MemoryTapes::find(std::string_view spectrumName, Header::Kind kind) const {
    const auto likeliest = tapes_.find(spectrumName.empty() ? lastSaved_ : fileStemFor(spectrumName));
    if (likeliest != tapes_.end())
        if (auto tape = windToOrRename(likeliest->second, spectrumName, kind)) return tape;
    for (const auto& [stem, saved] : tapes_)
        if (auto tape = windTo(saved, spectrumName, kind)) return tape;
    return beneath_ ? beneath_->find(spectrumName, kind) : std::nullopt;
}

std::string MemoryTapes::describeSearch(std::string_view spectrumName, Header::Kind kind) const {
    if (beneath_) return beneath_->describeSearch(spectrumName, kind);
    return describeHeader(spectrumName, kind) + " among the tapes saved in this run";
}

}  // namespace inkey::tape
