// Gives a variable, an array, a function or a label another name.
#pragma once

#include <string_view>

#include "interpreter/tools/editor/document.hpp"

namespace inkey::editor {

/// Both throw driver::UserError, with the reason, where the program would not do just what it did.
TextRange renamableAt(const Document& document, std::size_t cursor);
/// The $ of a string, and the @ of a label, may be left out of `newName`.
TextEdits rename(const Document& document, std::size_t cursor, std::string_view newName);

}  // namespace inkey::editor
