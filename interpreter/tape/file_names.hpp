// What the name of a file says, and the file that a name on tape stands for.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace inkey::tape {

/// In lower case, with its dot.
std::string extensionOf(const std::filesystem::path& path);

/// A name with %XX for each byte that is not safe in a file's name. No two names give the same one.
std::string fileStemFor(std::string_view spectrumName);
/// The same for a name that is taken whole, however long it is.
std::string fileNameFor(std::string_view name);

}  // namespace inkey::tape
