// Which of some files a LOAD finds.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "interpreter/source/contents.hpp"
#include "interpreter/tape/tape_store.hpp"

namespace inkey::convert {

struct LoadableFile {
    std::filesystem::path path;
    std::string name;                      ///< For messages.
    std::function<source::Medium()> read;  ///< It may throw std::runtime_error.
    bool isRunning = false;
    bool wasSavedLast = false;
    std::int64_t written = 0;  ///< A newer file's is greater.
    /// For a file in the program's archive: how many folders there are to go up and down, from the program to it.
    std::optional<std::ptrdiff_t> steps;
};

/// First the files that are named `stem`: tapes, and a .bas, .scr, .png or .bin. Then the headers of every other
/// tape. Throws source::FileError if a file that is named for the LOAD cannot be read.
std::optional<tape::FoundTape> searchFiles(std::vector<LoadableFile> files, const tape::Header& wanted,
                                           const std::string& stem);
/// Completes "looked for ...", as far as the words "in" and a place.
std::string describeFileSearch(const tape::Header& wanted);

}  // namespace inkey::convert
