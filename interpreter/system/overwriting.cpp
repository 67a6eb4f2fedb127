#include "interpreter/system/overwriting.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string_view>

#include "interpreter/source/contents.hpp"
#include "interpreter/source/encoding.hpp"
#include "interpreter/source/open_line.hpp"
#include "interpreter/source/row.hpp"
#include "interpreter/system/archive.hpp"
#include "interpreter/system/files.hpp"
#include "interpreter/tape/disk_file.hpp"
#include "interpreter/tape/file_names.hpp"
#include "screen/display/layout.hpp"

namespace inkey::system {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kSniffedSize = 1 << 16;

struct KnownKind {
    FileKind kind;
    std::string_view noun;
    std::string_view extensions;
};

constexpr std::array kKnownKinds = {
    KnownKind{FileKind::program, "a program", ".bas."},
    KnownKind{FileKind::tape, "a tape", ".tap.tzx.pzx.csw.spc.sta.ltp."},
    KnownKind{FileKind::snapshot, "a snapshot", ".z80.sna.szx."},
    KnownKind{FileKind::archive, "an archive", ".zip.gz."},
    KnownKind{FileKind::script, "a test's script", ".play."},
    KnownKind{FileKind::golden, "a golden", ".golden."},
};

/// The printer's rows are as wide as the screen, and it sets a line's number in four columns.
bool looksPrinted(const std::vector<source::Row>& rows) {
    const auto fits = [](const source::Row& row) { return source::characterCount(row.whole) <= screen::kColumns; };
    const auto first = std::ranges::find_if(rows, &source::Row::startsStatement);
    return std::ranges::all_of(rows, fits) && first != rows.end() &&
           first->whole.find_first_not_of(" 0123456789") >= 4;
}

/// With no number to go by, a row has to be BASIC from end to end.
bool isBasic(const source::Row& row) {
    return row.startsStatement() ||
           (source::startsWithCommand(row.content) && source::isWholeStatements(row.content));
}

FileKind kindOfText(std::string_view text) {
    const std::vector<source::Row> rows = source::splitRows(text);
    const auto first =
        std::ranges::find_if(rows, [](const source::Row& row) { return !row.blank() && row.content[0] != '#'; });
    if (first != rows.end() && first->content.starts_with("inkey script ")) return FileKind::script;
    if (first != rows.end() && first->content.starts_with("inkey golden ")) return FileKind::golden;
    if (looksPrinted(rows)) return FileKind::printout;
    // A program that is being written may well have errors.
    const auto statements = std::ranges::count_if(rows, isBasic);
    const bool isMostlyBasic = 2 * statements > std::ssize(rows) - std::ranges::count_if(rows, &source::Row::blank);
    return isMostlyBasic || source::isListing(text) ? FileKind::program : FileKind::other;
}

/// A link is known by the name of its file too.
FileKind kindOf(const fs::path& path) {
    std::error_code error;
    const std::string start = readStart(path, kSniffedSize);
    if (start.empty()) return FileKind::other;
    for (const fs::path& name : {path, fs::canonical(path, error)})
        for (const KnownKind& known : kKnownKinds)
            if (name.has_extension() &&
                known.extensions.find(tape::extensionOf(name) + '.') != std::string_view::npos)
                return known.kind;
    if (tape::tapeFormatOfBytes(start)) return FileKind::tape;
    if (tape::isDiskFile(start)) return FileKind::program;
    if (isArchive(start, "")) return FileKind::archive;
    const std::string text = source::decodeText(start).value_or("");
    return kindOfText(start.size() < kSniffedSize ? text : text.substr(0, text.rfind('\n')));
}

void checkKind(const Output& output) {
    FileKind found = kindOf(output.path);
    if (found == FileKind::printout && output.kind != FileKind::printout) found = FileKind::program;
    const auto known = std::ranges::find(kKnownKinds, found, &KnownKind::kind);
    if (known != kKnownKinds.end() && found != output.kind)
        throw FileError(
            output.path,
            fmt::format("this is {}, and the output would replace it: give the output another name", known->noun));
}

bool isSameFile(const fs::path& first, const fs::path& second) {
    std::error_code error;
    return !second.empty() &&
           (fs::equivalent(first, second, error) ||
            fs::weakly_canonical(fs::absolute(first), error) == fs::weakly_canonical(fs::absolute(second), error));
}

}  // namespace

void checkOutputs(const std::vector<Output>& outputs, const std::vector<fs::path>& inputs) {
    for (auto output = outputs.begin(); output != outputs.end(); ++output) {
        const fs::path& path = output->path;
        if (path.empty() || isWrittenInPlace(path)) continue;
        const auto isThis = [&](const fs::path& other) { return isSameFile(path, other); };
        if (std::ranges::any_of(inputs, isThis))
            throw FileError(path,
                            "this is an input, and the output would replace it: give the output another name");
        if (std::ranges::any_of(outputs.begin(), output, isThis, &Output::path))
            throw FileError(path, "two outputs have this name, and one would replace the other");
        checkKind(*output);
    }
}

}  // namespace inkey::system
