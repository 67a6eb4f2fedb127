#include "interpreter/source/tape_folder.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "interpreter/source/files.hpp"
#include "interpreter/source/tape_program.hpp"
#include "interpreter/syntax/characters.hpp"
#include "interpreter/syntax/listing.hpp"

namespace inkey::source {
namespace {

/// The tape from its first such header on. An empty name matches any.
std::optional<Tape> windTo(const Tape& tape, std::string_view name, Header::Kind kind) {
    const auto found = std::ranges::find_if(tape, [&](const Block& block) {
        const auto header = readHeader(block);
        return header && header->kind == kind && (name.empty() || trimmedName(header->name) == trimmedName(name));
    });
    return found == tape.end() ? std::nullopt : std::optional(Tape(found, tape.end()));
}

/// People rename files, so one that is named for the LOAD serves it whatever its header says.
std::optional<Tape> windToOrRename(const Tape& tape, std::string_view name, Header::Kind kind) {
    if (auto exact = windTo(tape, name, kind)) return exact;
    std::optional<Tape> first = windTo(tape, "", kind);
    if (!first) return std::nullopt;
    Header header = readHeader(first->front()).value_or(Header{});
    header.name = name;
    first->front() = headerBlock(header);
    return first;
}

bool isPlainFile(const std::filesystem::path& path) {
    std::error_code error;
    return std::filesystem::is_regular_file(std::filesystem::symlink_status(path, error));
}

Tape readTapeFile(const std::filesystem::path& path) {
    TapeFile file = decodeTape(readFile(path));
    const bool hasHeader =
        std::ranges::any_of(file.tape, [](const Block& block) { return readHeader(block).has_value(); });
    if (!hasHeader) throw FileError(path, file.damage.empty() ? "no block is a whole header" : file.damage);
    return std::move(file.tape);
}

Tape readTextAsTape(const std::filesystem::path& path) {
    const Loaded loaded = loadFile(path, {.dialect = syntax::Dialect::sinclair});
    for (const Diagnostic& diagnostic : loaded.diagnostics)
        if (diagnostic.severity == Severity::error)
            throw FileError(
                diagnostic.line > 0 ? fmt::format("{}:{}", path.string(), diagnostic.line) : path.string(),
                diagnostic.message);
    try {
        return toTape(loaded.program);
    } catch (const std::length_error& error) {
        throw FileError(path, error.what());
    }
}

std::string describeHeader(std::string_view name, Header::Kind kind) {
    const char* what = kind == Header::Kind::program ? "a program"
                       : kind == Header::Kind::code  ? "bytes"
                                                     : "an array";
    return name.empty() ? what : fmt::format("{} named \"{}\"", what, syntax::printable(trimmedName(name)));
}

}  // namespace

std::string fileStemFor(std::string_view spectrumName) {
    const std::string_view name = trimmedName(spectrumName);
    std::string stem;
    for (const char code : name.empty() ? " " : name) {
        const bool safeWithin = !stem.empty() && (code == ' ' || code == '.' || code == '-');
        const bool safe = syntax::isLetter(code) || syntax::isDigit(code) || code == '_' || safeWithin;
        stem += safe ? std::string(1, code) : fmt::format("%{:02X}", syntax::byteOf(code));
    }
    return stem;
}

TapeFolder::TapeFolder(std::filesystem::path folder, std::filesystem::path protectedFile)
    : folder_(folder.empty() ? "." : std::move(folder)), protectedFile_(std::move(protectedFile)) {}

bool TapeFolder::isProtected(const std::filesystem::path& path) const {
    std::error_code error;
    return std::filesystem::equivalent(path, protectedFile_, error);
}

void TapeFolder::save(std::string_view spectrumName, const Tape& tape) {
    const std::filesystem::path path = folder_ / (fileStemFor(spectrumName) + ".tap");
    std::error_code error;
    if (std::filesystem::exists(std::filesystem::symlink_status(path, error)) && !isPlainFile(path))
        throw FileError(path, "SAVE replaces only plain files, and this is not one");
    if (isProtected(path)) throw FileError(path, "this is the running program's own file: SAVE under another name");
    std::filesystem::create_directories(folder_, error);
    try {
        writeAtomically(path, encodeTape(tape));
    } catch (const std::length_error& tooLong) {
        throw FileError(path, tooLong.what());
    }
    lastSaved_ = path;
}

std::vector<std::filesystem::path> TapeFolder::tapesInOrder() const {
    std::vector<std::filesystem::path> paths;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder_, error), end; entry != end; entry.increment(error))
        if (tapeFormatOfName(entry->path()) && isPlainFile(entry->path())) paths.push_back(entry->path());
    std::ranges::sort(paths);
    std::stable_partition(paths.begin(), paths.end(),
                          [&](const std::filesystem::path& path) { return path == lastSaved_; });
    return paths;
}

std::optional<Tape> TapeFolder::find(std::string_view spectrumName, Header::Kind kind) const {
    for (const std::string_view extension : {".tap", ".tzx", ".bas"}) {
        const std::filesystem::path path = folder_ / (fileStemFor(spectrumName) += extension);
        const bool text = extension == ".bas";
        if (spectrumName.empty() || !isPlainFile(path) || (text && kind != Header::Kind::program)) continue;
        if (auto tape = windToOrRename(text ? readTextAsTape(path) : readTapeFile(path), spectrumName, kind))
            return tape;
    }
    for (const std::filesystem::path& path : tapesInOrder()) {
        // A loader that asks for the next program would otherwise load itself for ever.
        if (spectrumName.empty() && isProtected(path)) continue;
        try {
            if (auto tape = windTo(readTapeFile(path), spectrumName, kind)) return tape;
        } catch (const FileError&) {
            // A bad file that nobody asked for does not end the search.
        }
    }
    return std::nullopt;
}

std::string TapeFolder::describeSearch(std::string_view spectrumName, Header::Kind kind) const {
    const std::string folder = folder_ == "." ? "the current folder" : folder_.string();
    const std::string file = spectrumName.empty() ? "" : fileStemFor(spectrumName) + ".tap and ";
    return fmt::format("{} in {}every tape in {}", describeHeader(spectrumName, kind), file, folder);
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

}  // namespace inkey::source
