#include "interpreter/tools/editor/document.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "interpreter/convert/renumber.hpp"
#include "interpreter/source/row.hpp"
#include "interpreter/syntax/characters.hpp"
#include "interpreter/tools/check/check.hpp"
#include "screen/display/unicode.hpp"

namespace inkey::editor {
namespace {

source::Loaded load(const Text& text, std::string_view name, const source::LoadOptions& options) {
    source::Loaded loaded = source::loadBytes(text.bytes(), name, options);
    const auto isFromText = [&](const syntax::Line& line) { return loaded.source.originsOf(line) != nullptr; };
    // The offsets of a tape, or of text that had to be decoded, are not the editor's.
    if (!text.bytes().starts_with(loaded.source.text()) ||
        !std::ranges::all_of(loaded.program.program.lines, isFromText))
        return source::refusal(name, "this is not plain text: convert it to a .bas file to edit it");
    return loaded;
}

/// The word or the character that starts at an offset; at the end of a row, the character before it.
TextRange rangeOfWordAt(const Text& text, std::size_t offset) {
    const std::string& bytes = text.bytes();
    const TextRange row = text.rangeOfRow(text.rowOf(offset));
    if (offset == row.end) {
        const Position end = text.positionOf(offset);
        return {text.offsetOf(Position{end.row, end.column - 1}), offset};
    }
    const auto inWord = [](char code) { return syntax::isAlphanumeric(code) || code == '$'; };
    std::size_t end = offset + screen::utf8Length(bytes[offset]);
    if (inWord(bytes[offset]) || bytes[offset] == '@')
        while (end < row.end && inWord(bytes[end])) ++end;
    return {offset, std::min(end, row.end)};
}

}  // namespace

Document::Document(Text text, std::string_view name, const source::LoadOptions& options)
    : text_(std::move(text)), options_(options), loaded_(load(text_, name, options)), inTextOrder_(lines().size()) {
    std::iota(inTextOrder_.begin(), inTextOrder_.end(), 0);
    std::ranges::sort(inTextOrder_, {}, [&](std::size_t line) { return lines()[line].fileLine; });
}

std::optional<std::size_t> Document::lineAt(std::size_t offset) const {
    const int row = text_.rowOf(offset);
    const auto after = std::ranges::upper_bound(inTextOrder_, row + 1, {},
                                                [&](std::size_t line) { return lines()[line].fileLine; });
    if (after == inTextOrder_.begin() || text_.rowOf(rangeOfLine(*(after - 1)).end) < row) return std::nullopt;
    return *(after - 1);
}

const syntax::MappedText& Document::bytesOf(std::size_t line) const {
    return *loaded_.source.originsOf(lines()[line]);
}

TextRange Document::rangeOfLine(std::size_t line) const {
    const TextRange number = rangeOfNumber(line);
    return {number.begin, std::max<std::size_t>(number.end, bytesOf(line).end)};
}

TextRange Document::rangeOfNumber(std::size_t line) const {
    return convert::rangeOfNumber(loaded_.source, lines()[line]);
}

TextRange Document::rangeOf(std::size_t line, syntax::Span span) const {
    return loaded_.source.rangeOf(bytesOf(line), span.begin, span.end);
}

std::vector<source::Diagnostic> Document::diagnostics() const {
    const auto isEmpty = [](const source::Row& row) { return row.blank() || row.isDirective(); };
    std::vector<source::Diagnostic> diagnostics = check::check(loaded_, facts_);
    // A program that has yet to be written is no mistake.
    if (lines().empty() && std::ranges::all_of(source::splitRows(text_.bytes()), isEmpty))
        std::erase_if(diagnostics, [](const source::Diagnostic& diagnostic) { return diagnostic.line == 0; });
    for (source::Diagnostic& diagnostic : diagnostics)
        if (diagnostic.range.begin == diagnostic.range.end)
            diagnostic.range = rangeOfWordAt(text_, diagnostic.range.begin);
    return diagnostics;
}

}  // namespace inkey::editor
