#include "interpreter/hosts/lsp/places.hpp"

#include <array>

#include "interpreter/tools/check/check.hpp"

namespace inkey::lsp {
namespace {

/// Error, Warning and Information, in the order of source::Severity.
constexpr std::array kSeverities = {1, 2, 3};
constexpr int kUnnecessaryTag = 1;

Json positionOf(const editor::Text& text, std::size_t offset) {
    const editor::Position position = text.positionOf(offset);
    return {{"line", position.row}, {"character", position.column}};
}

}  // namespace

std::size_t readPosition(const editor::Text& text, const Arguments& position) {
    return text.offsetOf(editor::Position{position.number("line"), position.number("character")});
}

editor::TextRange readRange(const editor::Text& text, const Arguments& range) {
    const editor::TextRange read{readPosition(text, range.object("start")),
                                 readPosition(text, range.object("end"))};
    if (read.end < read.begin) throw driver::UserError("a range must not end before it starts");
    return read;
}

Json toJson(const editor::Text& text, editor::TextRange range) {
    return {{"start", positionOf(text, range.begin)}, {"end", positionOf(text, range.end)}};
}

Json toJson(const editor::Text& text, const editor::TextEdits& edits) {
    Json all = Json::array();
    for (const editor::TextEdit& edit : edits)
        all.push_back({{"range", toJson(text, edit.range)}, {"newText", text.withOwnLineEnds(edit.text)}});
    return all;
}

Json toJson(const editor::Text& text, const source::Diagnostic& diagnostic, const Client& client) {
    Json json = {{"range", toJson(text, diagnostic.range)},
                 {"severity", kSeverities[static_cast<std::size_t>(diagnostic.severity)]},
                 {"code", diagnostic.code},
                 {"source", "inkey"},
                 {"message", diagnostic.message}};
    if (client.readsTags && diagnostic.code == check::kUnreachableCode) json["tags"] = {kUnnecessaryTag};
    return json;
}

}  // namespace inkey::lsp
