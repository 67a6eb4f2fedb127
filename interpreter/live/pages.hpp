// Text for the upper screen at the prompt.
#pragma once

#include <deque>
#include <string>
#include <string_view>

#include "interpreter/live/draft.hpp"
#include "interpreter/runtime/machine.hpp"

namespace inkey::live {

/// Rows of the screen, in the Spectrum's codes.
using Rows = std::deque<std::string>;

/// Lines of UTF-8, broken between words where they can be.
Rows wrappedRows(std::string_view text);
/// The program from a little before a line, which is marked, to its end.
Rows listingAround(const Draft& draft, int number);

/// Clears the screen, shows as many rows as fit, and gives the rest.
Rows showPage(runtime::Machine& machine, Rows rows);
/// The lower screen: any message, in UTF-8, above the line that is being typed.
void showEditLine(runtime::Machine& machine, std::string_view message, const runtime::EditLine& line);

}  // namespace inkey::live
