#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>
#include <utility>

#include "screen/display/characters.hpp"

namespace inkey::source {

/// `what()` is "path: cause".
class FileError : public std::runtime_error {
public:
    FileError(const std::filesystem::path& path, std::string cause)
        : std::runtime_error(screen::safeText(path.string()) + ": " + cause), cause_(std::move(cause)) {}
    const std::string& cause() const { return cause_; }

private:
    std::string cause_;
};

}  // namespace inkey::source
