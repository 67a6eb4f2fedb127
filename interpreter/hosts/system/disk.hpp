// What std::filesystem cannot do.
#pragma once

#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

namespace inkey::system {

/// As fopen does, whatever letters the name has.
std::FILE* openToRead(const std::filesystem::path& path);
/// Or a pipe. Reading one might never end.
bool isDevice(const std::filesystem::path& path);
bool canWrite(const std::filesystem::path& path);
/// With the shell's wildcards, which here match a slash too.
bool matchesPattern(const std::filesystem::path& path, const std::string& pattern);

/// Absolute, and with no links as far as it exists.
std::filesystem::path resolvedPath(const std::filesystem::path& path);
/// The name itself, unless the system keeps it for a device. Then its first letter is escaped, as in "%63on.tap".
std::string allowedFileName(std::string name);

/// A device, a pipe or a standard stream, which writing does not replace.
bool isWrittenInPlace(const std::filesystem::path& path);
std::error_code writeInPlace(const std::filesystem::path& path, std::string_view bytes);

/// Fails if the name is taken. `old` are the permissions of a file that this one is to stand for, and then it
/// waits for the disk, so that a power cut cannot lose both.
std::error_code createFile(const std::filesystem::path& path, std::string_view bytes,
                           std::optional<std::filesystem::perms> old);

/// A few kilobytes that a file carries unseen. Where the file system has no place for them, they read as empty.
std::string readNote(const std::filesystem::path& path);
void writeNote(const std::filesystem::path& path, std::string_view note);

}  // namespace inkey::system
