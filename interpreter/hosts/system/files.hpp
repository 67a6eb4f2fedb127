// Reading whole files, and following paths. Writing is in writing.hpp.
#pragma once

#include <filesystem>
#include <string>

#include "interpreter/source/file_error.hpp"
#include "interpreter/source/load.hpp"

namespace inkey::system {

using source::FileError;

/// These throw FileError, also for more than `limit` bytes.
std::string readFile(const std::filesystem::path& path, std::size_t limit = source::kMaxFileSize);
std::string readStandardInput(std::size_t limit = source::kMaxFileSize);

/// Whether `readFile` has been given this file, by any name.
bool wasRead(const std::filesystem::path& path);
/// Reads it, and does not count it as an input.
std::string peekAtFile(const std::filesystem::path& path, std::size_t limit);

/// Where a link leads, even to a file that does not exist yet. Any other path is left as it is.
std::filesystem::path behindLinks(std::filesystem::path path);
/// Absolute, and with no links.
std::filesystem::path realPath(const std::filesystem::path& path);
bool isInside(const std::filesystem::path& path, const std::filesystem::path& folder);
/// For a path that the user did not give, which must not reach out of a folder that was downloaded. Throws
/// FileError.
void requireInside(const std::filesystem::path& path, const std::filesystem::path& folder);

}  // namespace inkey::system
