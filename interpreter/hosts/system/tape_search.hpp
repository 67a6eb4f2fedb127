// Where LOAD looks.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "interpreter/tape/tape_store.hpp"

namespace inkey::system {

struct TapePlaces {
    std::filesystem::path folder;
    std::filesystem::path programFile;  ///< Its folder is searched too, and so is the file if it is an archive.
    std::string program;                ///< Which of an archive's, as --program names it.
    /// If given, and `folder` is outside it, only tapes are read from there.
    std::filesystem::path bounds;
    std::filesystem::path lastSaved;
    std::filesystem::path passedOver;
};

/// As convert::searchFiles does it. A file that is a link out of its folder cannot be read.
std::optional<tape::FoundTape> searchForTape(const TapePlaces& places, const tape::Header& wanted);

std::string describeTapeSearch(const TapePlaces& places, const tape::Header& wanted);

}  // namespace inkey::system
