// Memory as a BASIC program sees it.
#pragma once

#include "interpreter/runtime/io/ports.hpp"
#include "interpreter/runtime/machine.hpp"
#include "interpreter/runtime/memory/lay_out.hpp"

namespace inkey::runtime {

int peek(Machine& machine, Address address);
/// Gives the step to run next, which a POKE to the program or to NSPPC changes.
Index poke(Machine& machine, Address address, int value);

/// What SAVE ... CODE takes.
std::string readBlock(Machine& machine, Address address, std::size_t length);
/// Like so many POKEs, all at once.
void writeBlock(Machine& machine, Address address, std::string_view bytes);
/// What LOAD ... CODE does. A block that covers the system variables or the stack also decides what runs next.
void loadBlock(Machine& machine, Address address, std::string_view bytes);

}  // namespace inkey::runtime
