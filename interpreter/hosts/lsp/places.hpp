// Between offsets in a text and the protocol's positions, ranges, edits and diagnostics.
#pragma once

#include "interpreter/hosts/lsp/client.hpp"
#include "interpreter/source/diagnostic.hpp"
#include "interpreter/tools/editor/text.hpp"

namespace inkey::lsp {

std::size_t readPosition(const editor::Text& text, const Arguments& position);
editor::TextRange readRange(const editor::Text& text, const Arguments& range);

Json toJson(const editor::Text& text, editor::TextRange range);
Json toJson(const editor::Text& text, const editor::TextEdits& edits);
Json toJson(const editor::Text& text, const source::Diagnostic& diagnostic, const Client& client);

}  // namespace inkey::lsp
