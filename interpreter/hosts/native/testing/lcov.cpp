#include "interpreter/hosts/native/testing/lcov.hpp"

#include <fmt/format.h>

#include "interpreter/hosts/system/disk.hpp"
#include "interpreter/hosts/system/files.hpp"
#include "interpreter/hosts/system/streams.hpp"
#include "interpreter/hosts/system/writing.hpp"
#include "interpreter/syntax/listing.hpp"
#include "interpreter/tape/file_names.hpp"
#include "screen/display/characters.hpp"

namespace inkey::native {
namespace {

namespace fs = std::filesystem;

/// Moves each of the program's lines to its row of the listing.
void writeListing(golden::ProgramCoverage& program, const fs::path& path) {
    std::string text;
    int row = 0;
    for (golden::CoveredLine& covered : program.lines) {
        covered.line.fileLine = ++row;
        text +=
            fmt::format("{} {}\n", covered.line.number, syntax::listLine(covered.line.text, program.dialect).text);
    }
    std::error_code error;
    system::requireInside(path, path.parent_path().parent_path());
    fs::create_directory(path.parent_path(), error);
    system::complain(system::writeFile(path, text, {"--lcov"}));
}

}  // namespace

std::string lcovWithListings(const golden::Coverage& coverage, const fs::path& path) {
    golden::Coverage readable;
    for (const auto& [file, program] : coverage) {
        // The format has no way to write a control character in a name.
        if (program.isInTextFile && screen::safeText(file) == file) {
            readable.emplace(file, program);
        } else if (system::isWrittenInPlace(path)) {
            system::complain(file + " is left out of the lcov report, which has no folder to hold its listing");
        } else {
            const fs::path listing = (fs::path(path) += ".listings") / (tape::fileNameFor(file) + ".txt");
            writeListing(readable[listing.string()] = program, listing);
        }
    }
    return golden::lcovOf(readable);
}

}  // namespace inkey::native
