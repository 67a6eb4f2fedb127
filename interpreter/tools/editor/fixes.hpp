// Quick fixes: the likely ways to mend an error or a warning.
#pragma once

#include <string>
#include <vector>

#include "interpreter/tools/editor/document.hpp"

namespace inkey::editor {

struct Fix {
    std::string title;
    TextEdit edit;
};

/// The likeliest first. `diagnostic` is one of the document's own.
std::vector<Fix> fixesFor(const Document& document, const source::Diagnostic& diagnostic);

/// Small changes at an error, of which only those are given that the parser then accepts.
std::vector<Fix> syntaxFixesAt(const Document& document, std::size_t line, std::size_t offset);

}  // namespace inkey::editor
