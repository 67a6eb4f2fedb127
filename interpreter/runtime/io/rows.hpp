// Clearing and scrolling whole rows of the screen.
#pragma once

#include <optional>

#include "interpreter/runtime/machine.hpp"

namespace inkey::runtime {

constexpr int kUpperRows = 22;

constexpr int attributeAddressOf(int bitmapAddress) {
    return kAttributesAddress | (bitmapAddress >> 3 & 0x300) | (bitmapAddress & 0xFF);
}

/// Notes that the running statement drew the cell.
void noteCellDrawn(Machine& machine, int attributeAddress);
/// The same for a write to any address, by a POKE or by the instruction at `instruction`.
void noteByteDrawn(Machine& machine, Address address, std::optional<Address> instruction = {});

Row rowAt(const Memory& memory, int row);

/// Moves the bottom `count` rows up by one, and clears the last.
void scrollRows(Machine& machine, int count);
/// Scrolls the upper screen, whose new row takes the permanent colours.
void scrollUpperScreen(Machine& machine);
/// Gives the lower screen one more row, pushing the upper screen up if it is in the way.
void growLowerScreen(Machine& machine);

/// Each leaves the lower screen selected.
void clearScreen(Machine& machine);
void clearLowerScreen(Machine& machine);

/// Writes bytes, and notes who drew them.
void copyIntoMemory(Machine& machine, Address address, std::string_view bytes);

}  // namespace inkey::runtime
