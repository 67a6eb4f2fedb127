#include "interpreter/tools/debug/source_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "interpreter/tools/debug/arguments.hpp"
#include "interpreter/tools/debug/breakpoint.hpp"
#include "screen/display/characters.hpp"

namespace inkey::debug {
namespace {

std::size_t startOf(const PlacedStatement& statement) { return statement.range.begin; }

}  // namespace

const PlacedStatement& statementIn(const std::vector<PlacedStatement>& statements, std::string_view text,
                                   std::size_t offset) {
    auto found = std::ranges::upper_bound(statements, offset, {}, startOf);
    if (found != statements.begin() &&
        offset <= std::min(text.find('\n', std::prev(found)->range.end), text.size()))
        --found;
    if (found == statements.end()) throw UserError("there is no statement on or after this line");
    return *found;
}

syntax::Span shownPlace(const syntax::Listing& listing, syntax::Span bytes) {
    syntax::Span span = listing.placeOf(bytes);
    while (span.begin < span.end && listing.text[span.begin] == ' ') ++span.begin;
    while (span.begin < span.end && listing.text[span.end - 1] == ' ') --span.end;
    return span;
}

SourceFile::SourceFile(source::Loaded loaded, const runtime::Code& code) : loaded_(std::move(loaded)) {
    for (runtime::Index step = 0; step < code.end(); ++step)
        if (const auto range = rangeOf(code, step)) statements_.push_back({*range, code[step].place});
    // The text need not be in the order of its line numbers.
    std::ranges::stable_sort(statements_, {}, startOf);
}

std::string SourceFile::nameOfLine(const runtime::Code& code, int line) const {
    return rangeOf(code, code.jumpTo(line).to) ? map().nameOfLine(line) : std::to_string(line);
}

std::string SourceFile::nameOf(const runtime::Code& code, runtime::Place place) const {
    return fmt::format("{}:{}", place.isDirect() ? "0" : nameOfLine(code, place.line), place.statement);
}

runtime::Place SourceFile::placeNamed(std::string_view word) const {
    const std::string_view name = word.substr(0, word.find(':'));
    if (const std::optional<std::size_t> file = fileNamed(name)) {
        const std::string_view rest = word.substr(std::min(name.size() + 1, word.size()));
        const std::string_view digits = rest.substr(0, rest.find(':'));
        const int row = map().rowOf({*file, readWhole(digits, "a row", 1)});
        const std::size_t offset = row <= map().lineCount() ? map().rangeOfLine(row).begin : SIZE_MAX;
        runtime::Place place = statementIn(statements_, map().text(), offset).place;
        if (digits != rest) place.statement = readWhole(rest.substr(digits.size() + 1), "a statement number", 1);
        return place;
    }
    const std::optional<int> line = name.starts_with('@')
                                        ? map().lineOfLabel(name.substr(1))
                                        : readWhole(name, "a line number", 0, runtime::Place::kDirectLine - 1);
    if (!line) throw UserError(fmt::format("no line has the label {}", screen::safeText(name)));
    return {*line, name == word ? 1 : readWhole(word.substr(name.size() + 1), "a statement number", 1)};
}

std::optional<std::size_t> SourceFile::fileNamed(std::string_view name) const {
    const std::vector<source::TextFile>& files = map().files();
    const auto lastStep = [](const source::TextFile& file) { return file.path.substr(file.path.rfind('/') + 1); };
    auto found = std::ranges::find(files, name, &source::TextFile::path);
    if (found == files.end() && std::ranges::count(files, name, lastStep) == 1)
        found = std::ranges::find(files, name, lastStep);
    // A file may be called 10, and a line is too.
    if (found == files.end() || name.find('.') == name.npos) return std::nullopt;
    return found - files.begin();
}

std::string SourceFile::includedRowOf(const runtime::Code& code, runtime::Index step) const {
    const std::optional<source::TextRange> range = rangeOf(code, step);
    return range ? map().nameOfIncluded(map().lineOf(range->begin)) : "";
}

std::optional<source::TextRange> SourceFile::rangeOf(const runtime::Code& code, runtime::Index step) const {
    const syntax::MappedText* bytes =
        step < code.end() ? map().originsOf(code.program().lines[code[step].line]) : nullptr;
    if (!bytes) return std::nullopt;
    return map().rangeOf(*bytes, code[step].span.begin, code[step].span.end);
}

std::string SourceFile::textOf(const runtime::Code& code, runtime::Index step,
                               std::optional<syntax::Span> bytes) const {
    if (step >= code.end()) return {};
    const syntax::Listing listing =
        syntax::listLine(code.program().lines[code[step].line].text, code.program().dialect);
    return std::string(shownPlace(listing, bytes.value_or(code[step].span)).of(listing.text));
}

}  // namespace inkey::debug
