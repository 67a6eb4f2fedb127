#include "interpreter/hosts/system/overwriting.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>
#include <string_view>

#include "interpreter/hosts/system/archive.hpp"
#include "interpreter/hosts/system/disk.hpp"
#include "interpreter/hosts/system/files.hpp"
#include "interpreter/source/contents.hpp"
#include "interpreter/source/encoding.hpp"
#include "interpreter/source/load.hpp"
#include "interpreter/source/open_line.hpp"
#include "interpreter/source/row.hpp"
#include "interpreter/syntax/listing.hpp"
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

/// Microsoft's 10 A=1 has no keyword to go by.
bool startsLine(const source::Row& row) {
    return row.startsStatement() ||
           (row.number() && !row.afterNumber().empty() && source::isWholeStatements(row.afterNumber()));
}

/// With no number to go by, a row has to be BASIC from end to end.
bool isBasic(const source::Row& row) {
    return startsLine(row) || (source::startsWithCommand(row.content) && source::isWholeStatements(row.content));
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
    const std::string start = fs::exists(path, error) ? readFile(path, SIZE_MAX).substr(0, kSniffedSize) : "";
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

std::string withoutSpaces(std::string text) {
    std::erase(text, ' ');
    return text;
}

/// Whether the first rows show this line. Paper spells graphics, £ and ↑ in its own way, so the comparison ends at
/// the first of those.
bool startWith(std::span<const source::Row> rows, const syntax::Line& line) {
    const std::string listed = withoutSpaces(std::to_string(line.number) + syntax::listLine(line.text).text);
    std::string printed;
    for (; !rows.empty() && printed.size() < listed.size(); rows = rows.subspan(1))
        printed += withoutSpaces(std::string(rows.front().content));
    const std::size_t end = listed.find_first_of("\\`^");
    return printed.substr(0, end) == listed.substr(0, end);
}

/// A printout looks just like a listing that someone typed, but is no loss if a program has all of its lines.
bool listsOnlyLinesOf(const fs::path& printout, const fs::path& programFile) {
    if (isWrittenInPlace(programFile)) return false;  // Reading a stream would use it up.
    const std::vector<syntax::Line> lines = source::loadFile(programFile).program.program.lines;
    const std::string text = source::decodeText(readFile(printout)).value_or("");
    const std::vector<source::Row> rows = source::splitRows(text);
    for (auto row = rows.begin(); row != rows.end(); ++row) {
        if (!startsLine(*row)) continue;
        const auto line = std::ranges::find(lines, row->number(), &syntax::Line::number);
        if (line == lines.end() || !startWith({row, rows.end()}, *line)) return false;
    }
    return !lines.empty();
}

void checkKind(const Output& output, const std::vector<fs::path>& inputs) {
    FileKind found = kindOf(output.path);
    const auto isListed = [&](const fs::path& input) { return listsOnlyLinesOf(output.path, input); };
    if (found == FileKind::printout &&
        (output.kind != FileKind::printout || std::ranges::none_of(inputs, isListed)))
        found = FileKind::program;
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
        checkKind(*output, inputs);
    }
}

}  // namespace inkey::system
