// Where LOAD looks, and in what order.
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

/// First the files that are named for the LOAD: tapes, and a .bas, .scr, .png or .bin. Then the headers of every
/// other tape. Throws FileError if a file that is named for it cannot be read, or is a link out of its folder.
std::optional<tape::FoundTape> searchForTape(const TapePlaces& places, const tape::Header& wanted);

std::string describeTapeSearch(const TapePlaces& places, const tape::Header& wanted);

}  // namespace inkey::system
