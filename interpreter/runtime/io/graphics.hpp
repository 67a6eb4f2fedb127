// Points, lines, arcs and circles, pixel for pixel as the ROM draws them, and reading the screen back.
#pragma once

#include <optional>

#include "interpreter/runtime/machine.hpp"

namespace inkey::runtime {

void plot(Machine& machine, Number x, Number y);
/// These two go from the last point plotted.
void drawLine(Machine& machine, Number dx, Number dy);
void drawArc(Machine& machine, Number dx, Number dy, Number angle);
void drawCircle(Machine& machine, Number x, Number y, Number radius);

bool pointIsInk(const Memory& memory, int x, int y);
int attributeAt(const Memory& memory, int row, int column);
/// The character of the current font that a cell shows, upright or inverse.
std::optional<char> characterAt(Machine& machine, int row, int column);
constexpr int kLastShape = 127;  ///< The last character that SCREEN$ tries.
int cellAddress(int row, int column);
/// Zero if the cell shows the character or its inverse, and otherwise the byte at which the ROM gives up.
int shapeMismatch(const Memory& memory, int cell, int code);

}  // namespace inkey::runtime
