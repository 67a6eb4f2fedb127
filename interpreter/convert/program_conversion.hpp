// Writes the chosen program as text or as a tape, and says what that leaves out.
#pragma once

#include "interpreter/convert/convert.hpp"

namespace inkey::convert {

Converted convertProgram(const source::Contents& contents, const source::Choice& choice,
                         const std::filesystem::path& outName, const ConvertOptions& options);

}  // namespace inkey::convert
