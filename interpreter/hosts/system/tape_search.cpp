#include "interpreter/hosts/system/tape_search.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <vector>

#include "interpreter/convert/file_search.hpp"
#include "interpreter/hosts/system/archive.hpp"
#include "interpreter/hosts/system/disk.hpp"
#include "interpreter/hosts/system/files.hpp"
#include "interpreter/hosts/system/load_file.hpp"
#include "interpreter/tape/file_names.hpp"
#include "interpreter/tape/formats.hpp"

namespace inkey::system {
namespace {

namespace fs = std::filesystem;
using convert::LoadableFile;

std::ptrdiff_t stepsBetween(const fs::path& from, const fs::path& to) {
    const fs::path way = ("/" / to).parent_path().lexically_relative(("/" / from).parent_path());
    return way == "." ? 0 : std::distance(way.begin(), way.end());
}

std::vector<fs::path> foldersOf(const TapePlaces& places) {
    const fs::path beside = places.programFile.has_parent_path() ? places.programFile.parent_path() : ".";
    std::error_code error;
    if (places.programFile.empty() || places.programFile == "-" || fs::equivalent(beside, places.folder, error))
        return {places.folder};
    return {places.folder, beside};
}

source::Medium readToLoad(const TapePlaces& places, const fs::path& path) {
    const tape::Format& format = tape::formatOf(path);
    requireInside(path, path.parent_path());
    if (!places.bounds.empty() && !format.isTapOrTzx() &&
        realPath(path.parent_path()) != realPath(places.programFile.parent_path()))
        requireInside(path, places.bounds);
    const bool isRaw = format.id == tape::Format::bin;
    return (isRaw ? source::readContents(readFile(path), path.string()) : openFile(path)).media[0];
}

void addFolder(std::vector<LoadableFile>& files, const TapePlaces& places, const fs::path& folder) {
    const std::size_t first = files.size();
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
        const fs::path& path = entry->path();
        std::error_code ignored;
        if (!entry->is_regular_file(error) || fs::equivalent(path, places.passedOver, ignored)) continue;
        files.push_back(
            {.path = path,
             .name = path.lexically_normal().string(),
             .read = [&places, path] { return readToLoad(places, path); },
             .isRunning = fs::equivalent(path, places.programFile, ignored),
             .wasSavedLast = path == places.lastSaved,
             .written = static_cast<std::int64_t>(entry->last_write_time(ignored).time_since_epoch().count())});
    }
    std::ranges::sort(files.begin() + first, files.end(), {}, &LoadableFile::path);
}

void addArchive(std::vector<LoadableFile>& files, const TapePlaces& places, const tape::Header& wanted) {
    const source::Contents archive = openFile(places.programFile);
    // A lone tape in an archive is the one that is running.
    if (archive.media.size() == 1) return;
    const source::Medium* const running = source::choose(archive, places.program).medium;
    for (const source::Medium& medium : archive.media)
        files.push_back({.path = medium.ownName,
                         .name = medium.name,
                         .read = [medium] { return medium; },
                         .isRunning = wanted.kind == tape::Header::Kind::program,
                         .steps = running ? stepsBetween(running->ownName, medium.ownName) : 0});
}

}  // namespace

std::optional<tape::FoundTape> searchForTape(const TapePlaces& places, const tape::Header& wanted) {
    std::vector<LoadableFile> files;
    for (const fs::path& folder : foldersOf(places)) addFolder(files, places, folder);
    std::error_code error;
    if (fs::is_regular_file(places.programFile, error) && isArchive(readFile(places.programFile), ""))
        addArchive(files, places, wanted);
    return convert::searchFiles(std::move(files), wanted, allowedFileName(tape::fileStemFor(wanted.name)));
}

std::string describeTapeSearch(const TapePlaces& places, const tape::Header& wanted) {
    std::vector<std::string> folders;
    for (const fs::path& folder : foldersOf(places))
        folders.push_back(folder == "." ? "the current folder" : folder.string());
    return fmt::format("{} in {}", convert::describeFileSearch(wanted), fmt::join(folders, " and in "));
}

}  // namespace inkey::system
