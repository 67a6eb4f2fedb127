// Microsoft programs print as if to a teletype. The transcript gets their lines at full width; the screen gets them
// wrapped between words, and a page at a time if a person is watching.
#pragma once

#include <string_view>

#include "interpreter/runtime/machine.hpp"

namespace inkey::runtime::microsoft {

/// Adds to the transcript at once, and to the screen at the next show().
void write(Machine& machine, std::string_view text);
/// Columns count from 0. One that has been passed is on the next line.
void writeUpToColumn(Machine& machine, std::size_t column);
/// PRINT's comma.
void writeUpToNextZone(Machine& machine);

/// Brings the screen up to date. Gives false if the page has filled: the statement must then wait for a key, and
/// call turnPage() before it tries again.
bool show(Machine& machine);
void turnPage(Machine& machine);

/// Draws an answer that is being typed, and a cursor, after the text.
void drawAnswer(Machine& machine, std::string_view answer);
/// Undoes drawAnswer().
void rubOutAnswer(Machine& machine, std::string_view answer);

}  // namespace inkey::runtime::microsoft
