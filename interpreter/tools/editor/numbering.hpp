// Line numbers: for a new line, and for a selection.
#pragma once

#include <optional>

#include "interpreter/convert/renumber.hpp"
#include "interpreter/tools/editor/document.hpp"

namespace inkey::editor {

/// A number for a line between these two, which is a round one if there is room.
std::optional<int> numberBetween(int before, std::optional<int> after, syntax::Dialect dialect);

/// What to do when Enter has just made this row: number it, or take back a number that was left with no line.
TextEdits numberNewRow(const Document& document, int row);

/// The lines that start in a range. Nothing if there are none, or if others come between them in the program.
std::optional<convert::LineSelection> linesIn(const Document& document, TextRange range);

/// From the selection's first number, in the widest round steps that leave it before the next line.
convert::Renumbering spreadOut(const Document& document, convert::LineSelection selection);

}  // namespace inkey::editor
