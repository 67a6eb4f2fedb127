// What each part of the text is, for an editor to colour.
#pragma once

#include <vector>

#include "interpreter/tools/editor/document.hpp"

namespace inkey::editor {

struct Highlight {
    enum class Kind { keyword, function, variable, number, string, comment, lineNumber, label, symbol };

    Kind kind = Kind::symbol;
    TextRange range;
};

/// In the order of the text. None is empty, overlaps another or goes on past the end of its row.
std::vector<Highlight> highlight(const Document& document);

}  // namespace inkey::editor
