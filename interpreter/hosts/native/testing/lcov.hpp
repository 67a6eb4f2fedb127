#pragma once

#include <filesystem>
#include <string>

#include "interpreter/tools/golden/coverage.hpp"

namespace inkey::native {

/// The report that is to be written to `path`. genhtml has to read each source as text, so a program that is not in
/// a text file is named by a listing, which this writes to the folder PATH.listings. Throws FileError.
std::string lcovWithListings(const golden::Coverage& coverage, const std::filesystem::path& path);

}  // namespace inkey::native
