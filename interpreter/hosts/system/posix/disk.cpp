#include "interpreter/hosts/system/disk.hpp"

#include <fcntl.h>
#include <fnmatch.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

#include "interpreter/hosts/system/posix/descriptor.hpp"

namespace inkey::system {
namespace {

constexpr const char* kNoteName = "user.inkey";

#ifdef __APPLE__
ssize_t getxattr(const char* path, const char* name, void* value, std::size_t size) {
    return ::getxattr(path, name, value, size, 0, 0);
}
int setxattr(const char* path, const char* name, const void* value, std::size_t size, int flags) {
    return ::setxattr(path, name, value, size, 0, flags);
}
#endif

std::error_code lastError() { return {errno, std::generic_category()}; }

/// Replacing the file behind /dev/stdout would cut it off from the rest of the output.
int standardStreamFor(const std::filesystem::path& path) {
    struct stat file {};
    struct stat stream {};
    if (::stat(path.c_str(), &file) != 0) return -1;
    for (const int descriptor : {STDOUT_FILENO, STDERR_FILENO})
        if (::fstat(descriptor, &stream) == 0 && stream.st_dev == file.st_dev && stream.st_ino == file.st_ino)
            return descriptor;
    return -1;
}

}  // namespace

std::FILE* openToRead(const std::filesystem::path& path) { return std::fopen(path.c_str(), "rb"); }

bool isDevice(const std::filesystem::path& path) {
    std::error_code error;
    return is_other(status(path, error));
}

bool canWrite(const std::filesystem::path& path) { return ::access(path.c_str(), W_OK) == 0; }

bool matchesPattern(const std::filesystem::path& path, const std::string& pattern) {
    return ::fnmatch(pattern.c_str(), path.c_str(), 0) == 0;
}

std::filesystem::path resolvedPath(const std::filesystem::path& path) {
    std::error_code error;
    return weakly_canonical(absolute(path, error), error);
}

std::string allowedFileName(std::string name) { return name; }

bool isWrittenInPlace(const std::filesystem::path& path) {
    std::error_code error;
    return (exists(path, error) && !is_regular_file(path, error)) || standardStreamFor(path) >= 0;
}

std::error_code writeInPlace(const std::filesystem::path& path, std::string_view bytes) {
    const int stream = standardStreamFor(path);
    const Descriptor device(stream >= 0 ? ::dup(stream) : ::open(path.c_str(), O_WRONLY | O_CLOEXEC));
    return device.get() >= 0 && writeAll(device.get(), bytes) ? std::error_code() : lastError();
}

std::error_code createFile(const std::filesystem::path& path, std::string_view bytes,
                           std::optional<std::filesystem::perms> old) {
    const Descriptor file(::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    if (file.get() < 0) return lastError();
    // Some file systems have no permissions, which is no reason to lose the data.
    if (old) ::fchmod(file.get(), static_cast<mode_t>(*old));
    if (writeAll(file.get(), bytes) && (!old || ::fsync(file.get()) == 0)) return {};
    const std::error_code cause = lastError();
    ::unlink(path.c_str());
    return cause;
}

std::string readNote(const std::filesystem::path& path) {
    std::string note(1 << 16, '\0');
    note.resize(std::max<ssize_t>(getxattr(path.c_str(), kNoteName, note.data(), note.size()), 0));
    return note;
}

void writeNote(const std::filesystem::path& path, std::string_view note) {
    if (!note.empty()) setxattr(path.c_str(), kNoteName, note.data(), note.size(), 0);
}

}  // namespace inkey::system
