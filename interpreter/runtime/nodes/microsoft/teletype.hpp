// Microsoft programs print as if to a teletype. The transcript gets their lines at full width; the screen gets them
// wrapped between words, and a page at a time if a person is watching.
#pragma once

#include <string_view>

#include "interpreter/runtime/machine.hpp"

namespace inkey::runtime::microsoft {

enum class Device { screen, printer };

/// Of the full-width line, from 0.
std::size_t& currentColumn(Machine& machine, Device device);

/// Adds to the transcript or the printer at once, and to the screen at the next show().
void write(Machine& machine, std::string_view text, Device device = Device::screen);
/// Columns count from 0. One that has been passed is on the next line.
void writeUpToColumn(Machine& machine, std::size_t column, Device device);
/// PRINT's comma.
void writeUpToNextZone(Machine& machine, Device device);

/// Brings the screen up to date. Gives false if the page has filled: the statement must then wait for a key, and
/// call turnPage() before it tries again.
bool show(Machine& machine);
void turnPage(Machine& machine);

/// Draws an answer that is being typed, and a cursor, after the text.
void drawAnswer(Machine& machine, std::string_view answer);
/// Undoes drawAnswer().
void rubOutAnswer(Machine& machine, std::string_view answer);
/// After BREAK: takes the cursor away, and ends the row.
void abandonAnswer(Machine& machine);

}  // namespace inkey::runtime::microsoft
