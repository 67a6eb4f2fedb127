#include "interpreter/hosts/dap/sources.hpp"

#include <fmt/format.h>

#include <cctype>
#include <charconv>

#include "interpreter/hosts/dap/hover.hpp"
#include "interpreter/source/row.hpp"
#include "interpreter/syntax/listing.hpp"
#include "interpreter/syntax/wording.hpp"

namespace inkey::dap {
namespace {

constexpr std::string_view kFileScheme = "file://";

std::string toUri(std::string_view path) {
    std::string uri(kFileScheme);
    for (const unsigned char byte : path)
        uri += std::isalnum(byte) || std::string_view("/-._~").find(byte) != std::string_view::npos
                   ? std::string(1, byte)
                   : fmt::format("%{:02X}", byte);
    return uri;
}

std::string fromUri(std::string_view uri) {
    std::string path;
    for (std::size_t at = uri.starts_with(kFileScheme) ? kFileScheme.size() : 0; at < uri.size(); ++at) {
        unsigned char byte = uri[at];
        if (byte == '%' && at + 2 < uri.size())
            at = std::from_chars(uri.data() + at + 1, uri.data() + at + 3, byte, 16).ptr - uri.data() - 1;
        path += static_cast<char>(byte);
    }
    return path;
}

/// nvim-dap names a listing by its buffer, which is dap-src://SESSION/REFERENCE/NAME.
std::optional<int> referenceInPath(std::string_view path) {
    constexpr std::string_view kScheme = "dap-src://";
    if (!path.starts_with(kScheme)) return std::nullopt;
    path.remove_prefix(path.find('/', kScheme.size()) + 1);
    return syntax::wholeNumber<int>(path.substr(0, path.find('/')));
}

bool isSameFile(const std::filesystem::path& one, const std::filesystem::path& other) {
    std::error_code missing;
    return one == other || std::filesystem::equivalent(one, other, missing);
}

std::string listingOf(const syntax::Program& program) {
    std::string text;
    for (const syntax::Line& line : program.lines)
        text += fmt::format("{} {}\n", line.number, syntax::listLine(line.text, program.dialect).text);
    return text;
}

}  // namespace

SourceName readSourceName(const Arguments& source, const Client& client) {
    if (const int reference = source.number("sourceReference", 0); reference > 0) return {reference};
    if (const std::optional<int> reference = referenceInPath(source.text("path")); reference > 0)
        return {*reference};
    return {.path = client.usesUris ? fromUri(source.text("path")) : source.text("path")};
}

runtime::Index statementAt(const Statements& statements, Position position) {
    auto found = statements.upper_bound(position);
    if (found != statements.begin() && std::prev(found)->first.first == position.first) --found;
    if (found == statements.end()) throw debug::UserError("there is no statement on or after this line");
    return found->second;
}

Sources::Sources(const source::Loaded& loaded, CodePtr code, const Client& client)
    : loaded_(loaded), client_(client), file_(documentOf(std::move(code), true)) {}

Json Sources::locate(const CodePtr& code, runtime::Index step) {
    if (code->end() == 0) return {{"line", 0}, {"column", 0}};
    step = std::min(step, code->end() - 1);
    const bool inFile = isInFile(*code, step);
    const auto [line, column] = positionOf(*code, step, (*code)[step].span.begin, inFile);
    const auto [endLine, endColumn] = positionOf(*code, step, (*code)[step].span.end, inFile);
    return {{"source", inFile ? fileSource() : listingSource(code)},
            {"line", line},
            {"column", column},
            {"endLine", endLine},
            {"endColumn", endColumn}};
}

const Sources::Document& Sources::find(const SourceName& name) const {
    if (name.reference == 0 && isSameFile(name.path, loaded_.source.file())) return file_;
    if (name.reference == 0 || static_cast<std::size_t>(name.reference) > listings_.size())
        throw debug::UserError("this is not the program that was launched");
    return listings_[name.reference - 1];
}

std::string Sources::widenHover(const std::string& word, const SourceName& name, Position position) const {
    const std::vector<source::Row> rows =
        source::splitRows(name.reference == 0 ? loaded_.source.text() : find(name).listing);
    const auto line = static_cast<std::size_t>(position.first - client_.firstLine);
    const bool isKnown =
        line < rows.size() && (name.reference != 0 || isSameFile(name.path, loaded_.source.file()));
    return isKnown ? dap::widenHover(word, rows[line].whole, position.second - client_.firstColumn) : word;
}

bool Sources::isInFile(const runtime::Code& code, runtime::Index step) const {
    return loaded_.source.diagnose(code.program().lines[code[step].line], 0, {}).line > 0;
}

Position Sources::positionOf(const runtime::Code& code, runtime::Index step, std::size_t offset,
                             bool inFile) const {
    syntax::Line line = code.program().lines[code[step].line];
    if (!inFile) line.fileLine = 0;
    const source::Diagnostic at = loaded_.source.diagnose(line, offset, {});
    return {(inFile ? at.line - 1 : code[step].line) + client_.firstLine,
            utf16Length(at.sourceLine, at.column - 1) + client_.firstColumn};
}

Sources::Document Sources::documentOf(CodePtr code, bool isFile) const {
    Statements statements;
    for (runtime::Index step = 0; step < code->end(); ++step)
        if (!isFile || isInFile(*code, step))
            statements.emplace(positionOf(*code, step, (*code)[step].span.begin, isFile), step);
    std::string listing = isFile ? "" : listingOf(code->program());
    return {std::move(code), std::move(statements), std::move(listing)};
}

Json Sources::fileSource() const {
    const std::filesystem::path path = loaded_.source.file();
    return {{"name", path.filename().string()}, {"path", client_.usesUris ? toUri(path.string()) : path.string()}};
}

Json Sources::listingSource(const CodePtr& code) {
    std::size_t known = 0;
    while (known < listings_.size() && listings_[known].code->program() != code->program()) ++known;
    if (known == listings_.size()) listings_.push_back(documentOf(code, false));
    return {{"name", std::filesystem::path(loaded_.source.file()).stem().string() + " (listing).bas"},
            {"sourceReference", known + 1}};
}

}  // namespace inkey::dap
