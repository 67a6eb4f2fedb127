// The line editor of the lower screen.
#pragma once

#include "interpreter/runtime/machine.hpp"

namespace inkey::runtime {

/// Draws the line at the lower screen's print position, which it leaves where it was, and rubs out what is left
/// of the last drawing.
void drawEditLine(Machine& machine, const EditLine& line);

/// Obeys one key and draws the result. Gives true for ENTER.
bool editLine(Machine& machine, EditLine& line, screen::Key key);

/// Draws the line with no cursor, and moves the print position to its end. The transcript gets `answer`, which is
/// the line less any quotes that INPUT put there.
void acceptEditLine(Machine& machine, const EditLine& line, std::string_view answer);

}  // namespace inkey::runtime
