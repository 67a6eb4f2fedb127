// Reading and writing whole files.
#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>

#include "interpreter/source/load.hpp"

namespace inkey::system {

/// `what()` is "path: cause".
class FileError : public std::runtime_error {
public:
    FileError(const std::filesystem::path& path, std::string cause);
    const std::string& cause() const { return cause_; }

private:
    std::string cause_;
};

/// These throw FileError, also for more than `limit` bytes.
std::string readFile(const std::filesystem::path& path, std::size_t limit = source::kMaxFileSize);
std::string readStandardInput(std::size_t limit = source::kMaxFileSize);

/// Whatever happens, the file holds either its old bytes or all of the new ones. It keeps its permissions, and a
/// symbolic link is followed. A device or a pipe is written directly. Throws FileError.
void writeAtomically(const std::filesystem::path& path, std::string_view bytes);

}  // namespace inkey::system
