// Where LOAD looks, and in what order.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "interpreter/tape/blocks.hpp"

namespace inkey::system {

struct TapePlaces {
    std::filesystem::path folder;
    std::filesystem::path programFile;  ///< Its folder is searched too, and so is the file if it is an archive.
    std::filesystem::path lastSaved;
};

/// First the files that are named for the LOAD: tapes, and a .bas, .scr, .png or .bin. Then the headers of every
/// other tape. Throws FileError if a file that is named for it cannot be read.
std::optional<tape::Tape> searchForTape(const TapePlaces& places, const tape::Header& wanted);

std::string describeTapeSearch(const TapePlaces& places, const tape::Header& wanted);

}  // namespace inkey::system
