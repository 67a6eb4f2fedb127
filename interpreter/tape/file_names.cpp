#include "interpreter/tape/file_names.hpp"

#include <fmt/format.h>

#include "interpreter/syntax/characters.hpp"
#include "interpreter/syntax/wording.hpp"
#include "interpreter/tape/blocks.hpp"

namespace inkey::tape {

std::string extensionOf(const std::filesystem::path& path) { return syntax::lowerCase(path.extension().string()); }

std::string fileStemFor(std::string_view spectrumName) { return fileNameFor(trimmedName(spectrumName)); }

std::string fileNameFor(std::string_view name) {
    std::string stem;
    for (const char code : name.empty() ? " " : name) {
        const bool safeWithin = !stem.empty() && (code == ' ' || code == '.' || code == '-');
        const bool safe = syntax::isAlphanumeric(code) || code == '_' || safeWithin;
        stem += safe ? std::string(1, code) : fmt::format("%{:02X}", syntax::byteOf(code));
    }
    return stem;
}

}  // namespace inkey::tape
