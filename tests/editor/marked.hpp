// What the tests of this folder share.
#pragma once

#include <doctest/doctest.h>

#include <initializer_list>
#include <string>
#include <utility>

#include "interpreter/tools/editor/document.hpp"

namespace inkey::editor {

/// A program with a | where the cursor is.
struct Marked {
    explicit Marked(std::string text) : cursor(text.find('|')), document(Text(text.erase(cursor, 1))) {}

    std::size_t cursor;
    Document document;
};

/// The text, with brackets round each range.
inline std::string shown(const Document& document, const std::vector<TextRange>& ranges) {
    TextEdits marks;
    for (const TextRange range : ranges) marks.push_back({range, '[' + std::string(document.textOf(range)) + ']'});
    return applyEdits(document.text().bytes(), marks);
}

using Cases = std::initializer_list<std::pair<std::string, std::string>>;

/// Each marked program must give just what stands beside it.
inline void checkEach(std::string (*ask)(const Document&, std::size_t cursor), Cases cases) {
    for (const auto& each : cases) {
        const Marked marked(each.first);
        CHECK_MESSAGE(ask(marked.document, marked.cursor) == each.second, each.first);
    }
}

}  // namespace inkey::editor
