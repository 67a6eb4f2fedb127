// The form of the statement or the function that is being typed.
#pragma once

#include <optional>
#include <string>

#include "interpreter/tools/editor/document.hpp"
#include "interpreter/tools/editor/manual.hpp"

namespace inkey::editor {

struct Signature {
    Form form;
    std::string meaning;
    std::size_t parameter = 0;  ///< The one that the cursor is in.
};

std::optional<Signature> signatureAt(const Document& document, std::size_t cursor);

}  // namespace inkey::editor
