// What `inkey list` shows.
#pragma once

#include <string>
#include <vector>

#include "interpreter/source/contents.hpp"

namespace inkey::convert {

struct Catalogue {
    std::string text;
    std::vector<source::Diagnostic> diagnostics;  ///< An error means that some of the file could not be read.
};

/// The files of an archive and the blocks of each tape, then every program, or the one that the options name.
Catalogue catalogueOf(const source::Contents& contents, const source::LoadOptions& options);

}  // namespace inkey::convert
