// The requests that find things, and change nothing.
#include <array>

#include "interpreter/hosts/lsp/requests.hpp"
#include "interpreter/tools/editor/highlight.hpp"
#include "interpreter/tools/editor/subroutines.hpp"
#include "interpreter/tools/editor/symbols.hpp"

namespace inkey::lsp {
namespace {

using editor::Mention;

enum class HighlightKind { read = 2, write = 3 };
/// Every client knows those up to 18.
enum class SymbolKind { function = 12, constant = 14 };

/// In the order of editor::Highlight::Kind.
constexpr std::array kTokenTypes = {"keyword", "function",   "variable", "number",  "string",
                                    "comment", "lineNumber", "label",    "operator"};

Json locationOf(const Request& request, editor::TextRange range) {
    return {{"uri", request.uri}, {"range", toJson(request.text(), range)}};
}

}  // namespace

Json definition(const Request& request) {
    Json locations = Json::array();
    for (const editor::TextRange range : editor::definitionsAt(request.document, request.cursor()))
        locations.push_back(locationOf(request, range));
    return locations;
}

Json references(const Request& request) {
    const bool includesDeclaration = request.params.object("context").flag("includeDeclaration", true);
    Json locations = Json::array();
    for (const Mention& mention : editor::referencesAt(request.document, request.cursor()))
        if (includesDeclaration || mention.role != Mention::Role::declares)
            locations.push_back(locationOf(request, mention.range));
    return locations;
}

Json documentHighlight(const Request& request) {
    Json highlights = Json::array();
    for (const Mention& mention : editor::referencesAt(request.document, request.cursor()))
        highlights.push_back(
            {{"range", toJson(request.text(), mention.range)},
             {"kind", mention.role == Mention::Role::reads ? HighlightKind::read : HighlightKind::write}});
    return highlights;
}

Json documentSymbol(const Request& request) {
    Json symbols = Json::array();
    for (const editor::Section& section : editor::findSections(request.document)) {
        const bool isLabel = section.kind == editor::Section::Kind::label;
        Json symbol = {{"name", section.name}, {"kind", isLabel ? SymbolKind::constant : SymbolKind::function}};
        if (request.client.nestsSymbols) {
            symbol["range"] = toJson(request.text(), section.whole);
            symbol["selectionRange"] = toJson(request.text(), section.heading);
        } else {
            symbol["location"] = locationOf(request, section.whole);
        }
        symbols.push_back(std::move(symbol));
    }
    return symbols;
}

Json foldingRange(const Request& request) {
    Json ranges = Json::array();
    for (const editor::Section& section : editor::findSections(request.document)) {
        const int first = request.text().rowOf(section.whole.begin);
        const int last = request.text().rowOf(section.whole.end);
        if (last > first) ranges.push_back({{"startLine", first}, {"endLine", last}});
    }
    return ranges;
}

// Five numbers a token, of which the first two are its distance from the token before.
Json semanticTokens(const Request& request) {
    std::vector<int> data;
    int lastRow = 0;
    std::size_t lastOffset = 0;
    for (const editor::Highlight& token : editor::highlight(request.document)) {
        const int rows = request.text().rowOf(token.range.begin) - lastRow;
        const std::size_t from = rows > 0 ? request.text().rangeOfRow(lastRow + rows).begin : lastOffset;
        data.insert(data.end(),
                    {rows, editor::utf16Length(request.document.textOf({from, token.range.begin})),
                     editor::utf16Length(request.document.textOf(token.range)), static_cast<int>(token.kind), 0});
        lastRow += rows;
        lastOffset = token.range.begin;
    }
    return {{"data", data}};
}

Json semanticTokensLegend() { return {{"tokenTypes", kTokenTypes}, {"tokenModifiers", Json::array()}}; }

}  // namespace inkey::lsp
