// Printing to the current channel: characters, keywords and control codes, one byte at a time.
#pragma once

#include <string>
#include <string_view>

#include "interpreter/runtime/machine.hpp"

namespace inkey::runtime {

/// Once "scroll?" is showing, these only add to the held text; the statement must then wait. So must it for a
/// channel whose routine is machine code, which is given MachineCode::channelText meanwhile.
void print(Machine& machine, char code);
void print(Machine& machine, std::string_view text);
/// What the ROM's own routine does, whichever routine the channel has.
void printOut(Machine& machine, char code);
void printOut(Machine& machine, std::string_view text);

/// Prints a question on the lower screen, after whatever is there already.
void showPrompt(Machine& machine, std::string_view prompt);

/// Goes on after "scroll?" has been answered. The text may be held again.
void releaseHeldText(Machine& machine);

/// A number's digits, charging the time that the ROM takes to find them.
std::string formatNumber(Machine& machine, Number value);

}  // namespace inkey::runtime
