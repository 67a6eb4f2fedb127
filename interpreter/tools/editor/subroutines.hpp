// The parts of a program that have names: its subroutines, its functions and its labels.
#pragma once

#include <string>
#include <vector>

#include "interpreter/tools/editor/document.hpp"

namespace inkey::editor {

struct Section {
    enum class Kind { subroutine, function, label };

    Kind kind = Kind::subroutine;
    std::string name;  ///< Such as "500 Draw the map" or "FN d".
    TextRange whole;
    TextRange heading;  ///< Inside `whole`.
};

/// In the order of the text. A subroutine goes from its first line to its last way out before the next one.
std::vector<Section> findSections(const Document& document);

/// The words of a REM that starts this line or is the line above, or else of a # comment above it.
std::string titleOf(const Document& document, std::size_t line);

/// The start of some text, as far as the end of its first row.
std::string excerptOf(const Document& document, TextRange range);
std::string excerptOf(const Document& document, std::size_t line);

}  // namespace inkey::editor
