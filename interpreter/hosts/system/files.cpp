#include "interpreter/hosts/system/files.hpp"

#include <fmt/format.h>

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include "interpreter/hosts/system/child_process.hpp"
#include "interpreter/hosts/system/disk.hpp"
#include "screen/display/characters.hpp"

namespace inkey::system {
namespace {

namespace fs = std::filesystem;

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

/// Unlike `canonical`, this also follows a link to a file that does not exist yet.
fs::path behindLinks(fs::path path) {
    constexpr int kMaxLinks = 40;
    std::error_code error;
    for (int links = 0; links < kMaxLinks && fs::is_symlink(path, error); ++links)
        path = path.parent_path() / fs::read_symlink(path, error);
    return path;
}

std::error_code replaceFile(const fs::path& target, std::string_view bytes) {
    static std::atomic<unsigned> serial;
    std::error_code error;
    const fs::file_status old = fs::status(target, error);
    if (!status_known(old)) return error;
    if (exists(old) && !canWrite(target)) return std::make_error_code(std::errc::permission_denied);
    fs::path temporary;
    do {
        temporary = target.parent_path() / fmt::format(".inkey-{}-{}.tmp", ownProcess(), serial++);
        error = createFile(temporary, bytes, exists(old) ? std::optional(old.permissions()) : std::nullopt);
    } while (error == std::errc::file_exists);
    if (!error) fs::rename(temporary, target, error);
    if (std::error_code ignored; error) fs::remove(temporary, ignored);
    return error;
}

}  // namespace

FileError::FileError(const fs::path& path, std::string cause)
    : std::runtime_error(screen::encodeUtf8(screen::printable(path.string())) + ": " + cause),
      cause_(std::move(cause)) {}

std::string readFile(const fs::path& path, std::size_t limit) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.string().c_str(), "rb"),
                                                               std::fclose);
    if (!file) failToRead(path);
    return readToEnd(file.get(), path, limit);
}

std::string readStandardInput(std::size_t limit) { return readToEnd(stdin, source::kStandardInputName, limit); }

void writeAtomically(const fs::path& path, std::string_view bytes) {
    const std::error_code error =
        isWrittenInPlace(path) ? writeInPlace(path, bytes) : replaceFile(behindLinks(path), bytes);
    if (error) throw FileError(path, "cannot write it: " + error.message());
}

}  // namespace inkey::system
