#include "interpreter/hosts/system/files.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <cstdio>
#include <memory>
#include <mutex>
#include <set>
#include <system_error>

#include "interpreter/hosts/system/disk.hpp"
#include "screen/display/characters.hpp"

namespace inkey::system {
namespace {

namespace fs = std::filesystem;

std::mutex inputsMutex;
std::set<fs::path> inputsRead;

[[noreturn]] void failToRead(const fs::path& path) {
    if (errno == ENOENT) throw FileError(path, "no such file");
    if (errno == EISDIR) throw FileError(path, "this is a directory, not a file");
    throw FileError(path, "cannot read it: " + std::generic_category().message(errno));
}

std::string describeSize(std::size_t size) {
    constexpr std::size_t kMebibyte = 1 << 20;
    return size % kMebibyte == 0 ? fmt::format("{} MiB", size / kMebibyte) : fmt::format("{} bytes", size);
}

std::string readToEnd(std::FILE* file, const fs::path& path, std::size_t limit) {
    std::string bytes;
    for (std::string chunk(1 << 16, '\0'); std::feof(file) == 0;) {
        bytes.append(chunk, 0, std::fread(chunk.data(), 1, chunk.size(), file));
        if (std::ferror(file) != 0) failToRead(path);
        if (bytes.size() > limit) throw FileError(path, "the file is too big: the limit is " + describeSize(limit));
    }
    return bytes;
}

}  // namespace

std::string peekAtFile(const fs::path& path, std::size_t limit) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(openToRead(path), std::fclose);
    if (!file) failToRead(path);
    return readToEnd(file.get(), path, limit);
}

std::string readFile(const fs::path& path, std::size_t limit) {
    std::string bytes = peekAtFile(path, limit);
    const std::scoped_lock lock(inputsMutex);
    inputsRead.insert(realPath(path));
    return bytes;
}

bool wasRead(const fs::path& path) {
    const std::scoped_lock lock(inputsMutex);
    return inputsRead.contains(realPath(path));
}

std::string readStandardInput(std::size_t limit) { return readToEnd(stdin, source::kStandardInputName, limit); }

fs::path behindLinks(fs::path path) {
    constexpr int kMaxLinks = 40;
    std::error_code error;
    for (int links = 0; links < kMaxLinks && fs::is_symlink(path, error); ++links)
        path = path.parent_path() / fs::read_symlink(path, error);
    return path;
}

fs::path realPath(const fs::path& path) { return resolvedPath(behindLinks(path.empty() ? "." : path)); }

bool isInside(const fs::path& path, const fs::path& folder) {
    const fs::path way = realPath(path).lexically_relative(realPath(folder));
    return !way.empty() && *way.begin() != "..";
}

void requireInside(const fs::path& path, const fs::path& folder) {
    if (!isInside(path, folder))
        throw FileError(path, fmt::format("this leads out of {}, so inkey does not follow it",
                                          folder.empty() || folder == "." ? "the current folder"
                                                                          : screen::safeText(folder.string())));
}

}  // namespace inkey::system
