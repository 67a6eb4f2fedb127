// The user-defined graphics that a program's DATA holds, as pictures.
#pragma once

#include <string>

#include "interpreter/tools/editor/document.hpp"

namespace inkey::editor {

/// Eight rows of blocks for the eight bytes round the cursor; or, away from the items, for those of its whole DATA
/// statement, side by side. It is empty unless the bytes come in eights.
std::string pictureAt(const Document& document, std::size_t cursor);

}  // namespace inkey::editor
