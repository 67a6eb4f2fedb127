// Between .bas, .tap and .tzx, with nothing lost.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "interpreter/source/load.hpp"
#include "interpreter/source/renumber.hpp"

namespace inkey::source {

struct ConvertOptions {
    LoadOptions load;
    std::optional<Renumbering> renumber;
    std::optional<int> autostart;  ///< A line's number before any renumbering.
};

/// `out`'s extension gives the format, and "-" is text on standard output. With an error, nothing is written.
std::vector<Diagnostic> convert(const std::filesystem::path& in, const std::filesystem::path& out,
                                const ConvertOptions& options = {});

struct Converted {
    std::string bytes;
    std::vector<Diagnostic> diagnostics;
};

/// The same without files; the names give the formats.
Converted convertBytes(std::string_view bytes, const std::filesystem::path& inName,
                       const std::filesystem::path& outName, const ConvertOptions& options = {});

}  // namespace inkey::source
