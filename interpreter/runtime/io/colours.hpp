// The permanent and temporary colours, which live in the system variables.
#pragma once

#include "interpreter/runtime/machine.hpp"

namespace inkey::runtime {

/// Sets the temporary colours to the permanent ones, or to the border's if the lower screen is in use.
void resetTemporaryColours(Memory& memory);
/// `control` is the code of INK, PAPER, FLASH, BRIGHT, INVERSE or OVER.
void setTemporaryColour(Memory& memory, int control, int value);
void makeColoursPermanent(Memory& memory);

/// The temporary colours that PLOT, DRAW and CIRCLE start from, which change only the ink.
void useDrawingColours(Memory& memory);

void setBorder(Machine& machine, int colour);

/// Gives a cell the temporary colours.
void paintAttribute(Machine& machine, int attributeAddress);

}  // namespace inkey::runtime
