// Unpacks .zip and .gz files, never past a limit.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace inkey::system {

constexpr std::size_t kMaxArchivedFiles = 1000;

struct ArchivedFile {
    std::string name;
    std::string bytes;
    std::string fault;  ///< Why this one could not be unpacked.
};

/// What is left of the limits, which an archive shares with any inside it.
struct Allowance {
    std::size_t bytes;
    std::size_t files = kMaxArchivedFiles;
};

bool isArchive(std::string_view bytes, std::string_view name);

/// At least one file, and takes them off the allowance. Throws std::runtime_error with the cause.
std::vector<ArchivedFile> unpack(std::string_view bytes, std::string_view name, Allowance& allowance);

/// A gzip or zlib stream. Nothing if it holds more than `limit` bytes. Throws std::runtime_error.
std::optional<std::string> inflated(std::string_view bytes, std::size_t limit);

}  // namespace inkey::system
