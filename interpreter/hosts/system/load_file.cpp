#include "interpreter/hosts/system/load_file.hpp"

#include <fmt/format.h>

#include <memory>

#include "interpreter/hosts/system/archive.hpp"
#include "interpreter/hosts/system/files.hpp"
#include "interpreter/hosts/system/folders.hpp"
#include "interpreter/hosts/system/spectrum_library.hpp"
#include "interpreter/tape/snapshot_file.hpp"

namespace inkey::system {
namespace {

using source::Medium;

constexpr int kDeepestArchive = 3;

Medium readUnpacked(ArchivedFile file, std::string name) {
    Medium medium{.name = std::move(name), .ownName = std::move(file.name), .fault = std::move(file.fault)};
    if (!medium.fault.empty()) return medium;
    try {
        if (std::optional<tape::Snapshot> snapshot = tape::readSnapshot(file.bytes, medium.ownName, inflated))
            medium.snapshot = std::make_shared<const tape::Snapshot>(std::move(*snapshot));
        else
            medium.tape = readForeignTape(file.bytes, medium.ownName);
    } catch (const std::runtime_error& error) {
        medium.fault = error.what();
    }
    if (!medium.snapshot && !medium.tape && medium.fault.empty())
        return source::readMedium(std::move(file.bytes), std::move(medium.name), std::move(medium.ownName));
    medium.bytes = std::move(file.bytes);
    return medium;
}

void addMedia(ArchivedFile file, const std::string& name, int depth, Allowance& allowance,
              std::vector<Medium>& media) {
    if (!isArchive(file.bytes, file.name)) return media.push_back(readUnpacked(std::move(file), name));
    try {
        if (depth == kDeepestArchive)
            throw std::runtime_error(fmt::format("archives go at most {} deep", kDeepestArchive));
        for (ArchivedFile& inner : unpack(file.bytes, file.name, allowance)) {
            const std::string innerName = fmt::format("{}({})", name, inner.name);
            addMedia(std::move(inner), innerName, depth + 1, allowance, media);
        }
    } catch (const std::runtime_error& error) {
        // A snapshot starts with its registers, which may spell an archive's signature.
        Medium medium = readUnpacked(std::move(file), name);
        if (!medium.snapshot) medium = {.name = name, .ownName = medium.ownName, .fault = error.what()};
        media.push_back(std::move(medium));
    }
}

}  // namespace

source::Contents openBytes(std::string bytes, const std::string& name) {
    source::Contents contents{name};
    Allowance allowance{source::kMaxFileSize};
    addMedia({name, std::move(bytes)}, name, 0, allowance, contents.media);
    if (contents.media.size() > 1) shareFolders(contents);
    return contents;
}

std::shared_ptr<const runtime::Rom> readRom(const std::filesystem::path& path) {
    try {
        return runtime::romFrom(readFile(path));
    } catch (const std::invalid_argument& error) {
        throw FileError(path, error.what());
    }
}

source::Contents openFile(const std::filesystem::path& path) {
    const std::string name(path == "-" ? source::kStandardInputName : path.string());
    try {
        source::Contents contents = openBytes(path == "-" ? readStandardInput() : readFile(path), name);
        if (contents.media.size() == 1) contents.media[0].folder = std::make_shared<DiskFolder>(path.parent_path());
        return contents;
    } catch (const FileError& error) {
        return {name, {{.name = name, .ownName = name, .fault = error.cause()}}};
    }
}

}  // namespace inkey::system

namespace inkey::source {

Loaded loadFile(const std::filesystem::path& path, const LoadOptions& options) {
    return loadChosen(system::openFile(path), options);
}

}  // namespace inkey::source
