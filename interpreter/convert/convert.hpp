// Between .bas, .tap and .tzx, with nothing lost.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "interpreter/convert/renumber.hpp"
#include "interpreter/source/load.hpp"

namespace inkey::convert {

struct ConvertOptions {
    source::LoadOptions load;
    std::optional<Renumbering> renumber;
    std::optional<int> autostart;  ///< A line's number before any renumbering.
};

struct Converted {
    std::string bytes;
    std::vector<source::Diagnostic> diagnostics;
};

/// The names give the formats, and "-" is text. With an error there are no bytes.
Converted convertBytes(std::string_view bytes, const std::filesystem::path& inName,
                       const std::filesystem::path& outName, const ConvertOptions& options = {});

}  // namespace inkey::convert
