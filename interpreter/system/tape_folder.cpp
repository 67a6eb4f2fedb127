#include "interpreter/system/tape_folder.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "interpreter/source/tape_program.hpp"
#include "interpreter/system/files.hpp"
#include "interpreter/tape/file_names.hpp"

namespace inkey::system {
namespace {

bool isPlainFile(const std::filesystem::path& path) {
    std::error_code error;
    return std::filesystem::is_regular_file(std::filesystem::symlink_status(path, error));
}

tape::Tape readTapeFile(const std::filesystem::path& path) {
    tape::TapeFile file = tape::decodeTape(readFile(path));
    const bool hasHeader = std::ranges::any_of(
        file.tape, [](const tape::Block& block) { return tape::readHeader(block).has_value(); });
    if (!hasHeader) throw FileError(path, file.damage.empty() ? "no block is a whole header" : file.damage);
    return std::move(file.tape);
}

tape::Tape readTextAsTape(const std::filesystem::path& path) {
    const source::Loaded loaded = source::loadFile(path, {.dialect = syntax::Dialect::sinclair});
    for (const source::Diagnostic& diagnostic : loaded.diagnostics)
        if (diagnostic.severity == source::Severity::error)
            throw FileError(
                diagnostic.line > 0 ? fmt::format("{}:{}", path.string(), diagnostic.line) : path.string(),
                diagnostic.message);
    try {
        return source::toTape(loaded.program);
    } catch (const std::length_error& error) {
        throw FileError(path, error.what());
    }
}

}  // namespace

TapeFolder::TapeFolder(std::filesystem::path folder, std::filesystem::path protectedFile)
    : folder_(folder.empty() ? "." : std::move(folder)), protectedFile_(std::move(protectedFile)) {}

bool TapeFolder::isProtected(const std::filesystem::path& path) const {
    std::error_code error;
    return std::filesystem::equivalent(path, protectedFile_, error);
}

void TapeFolder::save(std::string_view spectrumName, const tape::Tape& tape) {
    const std::filesystem::path path = folder_ / (tape::fileStemFor(spectrumName) + ".tap");
    std::error_code error;
    if (std::filesystem::exists(std::filesystem::symlink_status(path, error)) && !isPlainFile(path))
        throw FileError(path, "SAVE replaces only plain files, and this is not one");
    if (isProtected(path)) throw FileError(path, "this is the running program's own file: SAVE under another name");
    std::filesystem::create_directories(folder_, error);
    try {
        writeAtomically(path, tape::encodeTape(tape));
    } catch (const std::length_error& tooLong) {
        throw FileError(path, tooLong.what());
    }
    lastSaved_ = path;
}

std::vector<std::filesystem::path> TapeFolder::tapesInOrder() const {
    std::vector<std::filesystem::path> paths;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder_, error), end; entry != end; entry.increment(error))
        if (tape::tapeFormatOfName(entry->path()) && isPlainFile(entry->path())) paths.push_back(entry->path());
    std::ranges::sort(paths);
    std::stable_partition(paths.begin(), paths.end(),
                          [&](const std::filesystem::path& path) { return path == lastSaved_; });
    return paths;
}

std::optional<tape::Tape> TapeFolder::find(std::string_view spectrumName, tape::Header::Kind kind) const {
    for (const std::string_view extension : {".tap", ".tzx", ".bas"}) {
        const std::filesystem::path path = folder_ / (tape::fileStemFor(spectrumName) += extension);
        const bool text = extension == ".bas";
        if (spectrumName.empty() || !isPlainFile(path) || (text && kind != tape::Header::Kind::program)) continue;
        if (auto tape = tape::windToOrRename(text ? readTextAsTape(path) : readTapeFile(path), spectrumName, kind))
            return tape;
    }
    for (const std::filesystem::path& path : tapesInOrder()) {
        // A loader that asks for the next program would otherwise load itself for ever.
        if (spectrumName.empty() && isProtected(path)) continue;
        try {
            if (auto tape = tape::windTo(readTapeFile(path), spectrumName, kind)) return tape;
        } catch (const FileError&) {
            // A bad file that nobody asked for does not end the search.
        }
    }
    return std::nullopt;
}

std::string TapeFolder::describeSearch(std::string_view spectrumName, tape::Header::Kind kind) const {
    const std::string folder = folder_ == "." ? "the current folder" : folder_.string();
    const std::string file = spectrumName.empty() ? "" : tape::fileStemFor(spectrumName) + ".tap and ";
    return fmt::format("{} in {}every tape in {}", tape::describeHeader(spectrumName, kind), file, folder);
}

}  // namespace inkey::system
