#include "interpreter/hosts/system/disk.hpp"

#include <fmt/format.h>

#include <cerrno>

#include "interpreter/hosts/system/windows/handle.hpp"

// After windows.h.
#include <shlwapi.h>

namespace inkey::system {
namespace {

constexpr std::wstring_view kDevicePrefix = LR"(\\.\)";

/// NTFS calls it an alternate data stream.
std::filesystem::path noteOf(std::filesystem::path path) { return path += ":inkey"; }

/// std::filesystem::absolute would drop the first slash of \\server\share.
std::filesystem::path wholePathOf(const std::filesystem::path& path) {
    std::wstring name(kLongestPath, 0);
    name.resize(GetFullPathNameW(path.c_str(), kLongestPath, name.data(), nullptr));
    return name;
}

/// As the disk spells it, through links and junctions. Empty if it is not there.
std::filesystem::path finalPathOf(const std::filesystem::path& path) {
    const Handle file = openHandle(path, 0, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    std::wstring name(kLongestPath, 0);
    name.resize(file.isOpen() ? GetFinalPathNameByHandleW(file.get(), name.data(), kLongestPath, 0) : 0);
    if (name.starts_with(LR"(\\?\UNC\)")) return L'\\' + name.substr(7);
    return name.empty() ? name : name.substr(4);
}

}  // namespace

std::FILE* openToRead(const std::filesystem::path& path) {
    std::FILE* const file = _wfopen(path.c_str(), L"rb");
    if (std::error_code error; !file && errno == EACCES) errno = is_directory(path, error) ? EISDIR : EACCES;
    return file;
}

/// It goes by the name, since a console or a port cannot be asked what it is without being opened, which may wait.
bool isDevice(const std::filesystem::path& path) { return wholePathOf(path).native().starts_with(kDevicePrefix); }

bool canWrite(const std::filesystem::path& path) {
    const DWORD attributes = GetFileAttributesW(path.c_str());
    // On a folder, "read-only" means only that Explorer has its own way to show it.
    return attributes != INVALID_FILE_ATTRIBUTES &&
           ((attributes & FILE_ATTRIBUTE_DIRECTORY) != 0 || (attributes & FILE_ATTRIBUTE_READONLY) == 0);
}

bool matchesPattern(const std::filesystem::path& path, const std::string& pattern) {
    return PathMatchSpecW(path.generic_wstring().c_str(), std::filesystem::path(pattern).generic_wstring().c_str());
}

std::filesystem::path resolvedPath(const std::filesystem::path& path) {
    std::filesystem::path whole = wholePathOf(path);
    if (isDevice(whole)) return whole;
    if (std::filesystem::path found = finalPathOf(whole); !found.empty()) return found;
    return whole.has_relative_path() ? resolvedPath(whole.parent_path()) / whole.filename() : whole;
}

std::string allowedFileName(std::string name) {
    // Windows 11 allows "con.tap" and Windows 10 does not. Both keep "con" itself, so that is what to ask about.
    if (isDevice(name.substr(0, name.find('.')))) name.replace(0, 1, fmt::format("%{:02X}", int{name[0]}));
    return name;
}

bool isWrittenInPlace(const std::filesystem::path& path) {
    std::error_code error;
    return isDevice(path) || is_directory(path, error);
}

std::error_code writeInPlace(const std::filesystem::path& path, std::string_view bytes) {
    if (!isDevice(path)) return make_error_code(std::errc::is_a_directory);
    const Handle device = openHandle(path, GENERIC_WRITE, OPEN_EXISTING);
    return device.isOpen() && writeAll(device.get(), bytes) ? std::error_code() : lastError();
}

/// The permissions come from the folder, since a file that is read-only is never replaced.
std::error_code createFile(const std::filesystem::path& path, std::string_view bytes,
                           std::optional<std::filesystem::perms> old) {
    const Handle file = openHandle(path, GENERIC_WRITE, CREATE_NEW);
    if (!file.isOpen()) return lastError();
    if (writeAll(file.get(), bytes) && (!old || FlushFileBuffers(file.get()))) return {};
    const std::error_code cause = lastError();
    DeleteFileW(path.c_str());
    return cause;
}

std::string readNote(const std::filesystem::path& path) {
    return readRest(openHandle(noteOf(path), GENERIC_READ, OPEN_EXISTING).get());
}

void writeNote(const std::filesystem::path& path, std::string_view note) {
    DWORD features = 0;
    GetVolumeInformationByHandleW(openHandle(path, 0, OPEN_EXISTING).get(), nullptr, 0, nullptr, nullptr, &features,
                                  nullptr, 0);
    // Elsewhere that name might make a file of its own.
    if (!note.empty() && (features & FILE_NAMED_STREAMS) != 0)
        writeAll(openHandle(noteOf(path), GENERIC_WRITE, CREATE_ALWAYS).get(), note);
}

}  // namespace inkey::system
