#include "interpreter/hosts/system/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <system_error>

#include "interpreter/hosts/system/descriptor.hpp"
#include "screen/display/characters.hpp"

namespace inkey::system {
namespace {

constexpr int kMaxLinks = 40;
constexpr mode_t kPermissionBits = 07777;

[[noreturn]] void failToRead(const std::filesystem::path& path) {
    if (errno == ENOENT) throw FileError(path, "no such file");
    if (errno == EISDIR) throw FileError(path, "this is a directory, not a file");
    throw FileError(path, "cannot read it: " + std::generic_category().message(errno));
}

[[noreturn]] void failToWrite(const std::filesystem::path& path) {
    throw FileError(path, "cannot write it: " + std::generic_category().message(errno));
}

std::string describeSize(std::size_t size) {
    constexpr std::size_t kMebibyte = 1 << 20;
    return size % kMebibyte == 0 ? fmt::format("{} MiB", size / kMebibyte) : fmt::format("{} bytes", size);
}

std::string readToEnd(int descriptor, const std::filesystem::path& path, std::size_t limit) {
    std::optional<std::string> bytes = readAll(descriptor, limit);
    if (!bytes) failToRead(path);
    if (bytes->size() > limit) throw FileError(path, "the file is too big: the limit is " + describeSize(limit));
    return std::move(*bytes);
}

/// Unlike `canonical`, this also follows a link to a file that does not exist yet.
std::filesystem::path behindLinks(std::filesystem::path path) {
    std::error_code error;
    for (int links = 0; links < kMaxLinks && std::filesystem::is_symlink(path, error); ++links)
        path = path.parent_path() / std::filesystem::read_symlink(path, error);
    return path;
}

/// Replacing the file behind /dev/stdout would cut it off from the rest of the output.
int standardStreamFor(const struct stat& file) {
    for (const int descriptor : {STDOUT_FILENO, STDERR_FILENO}) {
        struct stat stream {};
        if (::fstat(descriptor, &stream) == 0 && stream.st_dev == file.st_dev && stream.st_ino == file.st_ino)
            return descriptor;
    }
    return -1;
}

int createBeside(const std::filesystem::path& target, std::filesystem::path& temporary) {
    static std::atomic<unsigned> serial;
    for (;;) {
        temporary = target.parent_path() / fmt::format(".inkey-{}-{}.tmp", ::getpid(), serial++);
        const int descriptor = ::open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (descriptor >= 0 || errno != EEXIST) return descriptor;
    }
}

void replaceFile(const std::filesystem::path& path, std::string_view bytes, const struct stat* old) {
    const std::filesystem::path target = behindLinks(path);
    if (old && ::access(target.c_str(), W_OK) != 0) failToWrite(path);
    std::filesystem::path temporary;
    const Descriptor file(createBeside(target, temporary));
    if (file.get() < 0) failToWrite(path);
    // Some file systems have no permissions, which is no reason to lose the data.
    if (old) ::fchmod(file.get(), old->st_mode & kPermissionBits);
    // A new file has no old bytes for a power cut to lose, so it need not wait for the disk.
    if (writeAll(file.get(), bytes) && (!old || ::fsync(file.get()) == 0) &&
        ::rename(temporary.c_str(), target.c_str()) == 0)
        return;
    const int cause = errno;
    ::unlink(temporary.c_str());
    errno = cause;
    failToWrite(path);
}

}  // namespace

FileError::FileError(const std::filesystem::path& path, std::string cause)
    : std::runtime_error(screen::encodeUtf8(screen::printable(path.string())) + ": " + cause),
      cause_(std::move(cause)) {}

std::string readFile(const std::filesystem::path& path, std::size_t limit) {
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (file.get() < 0) failToRead(path);
    return readToEnd(file.get(), path, limit);
}

std::string readStart(const std::filesystem::path& path, std::size_t count) {
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    return readAll(file.get(), count).value_or("").substr(0, count);
}

bool isPlainFile(const std::filesystem::path& path) {
    std::error_code error;
    return std::filesystem::is_regular_file(std::filesystem::symlink_status(path, error));
}

bool isWrittenInPlace(const std::filesystem::path& path) {
    struct stat file {};
    return ::stat(path.c_str(), &file) == 0 && (!S_ISREG(file.st_mode) || standardStreamFor(file) >= 0);
}

std::string readStandardInput(std::size_t limit) { return readToEnd(STDIN_FILENO, "<stdin>", limit); }

void writeAtomically(const std::filesystem::path& path, std::string_view bytes) {
    struct stat old {};
    if (::stat(path.c_str(), &old) != 0) {
        if (errno != ENOENT) failToWrite(path);
        return replaceFile(path, bytes, nullptr);
    }
    const int stream = standardStreamFor(old);
    if (stream < 0 && S_ISREG(old.st_mode)) return replaceFile(path, bytes, &old);
    const Descriptor device(stream >= 0 ? ::dup(stream) : ::open(path.c_str(), O_WRONLY | O_CLOEXEC));
    if (device.get() < 0 || !writeAll(device.get(), bytes)) failToWrite(path);
}

}  // namespace inkey::system
