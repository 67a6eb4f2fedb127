// The values of an expression that is part-way through, where machine code and PEEK expect to find them: a FN's
// arguments in its DEF FN, and the operands that wait for a USR on the calculator's stack.
#pragma once

#include <vector>

#include "interpreter/runtime/basic/free_memory.hpp"
#include "interpreter/runtime/machine.hpp"

namespace inkey::runtime {

Number numberAt(const Memory& memory, int address);
void setNumber(Memory& memory, int address, Number value);
/// From the top of the calculator's stack.
Number takeStacked(Memory& memory);
/// Gives what DEFADD is inside the FN that was called last. Strings that lie in no variable go in the workspace.
/// This and the next need the system variables to be fresh.
int layOutArguments(Machine& machine);

/// The numbers are those of held values.
void stackValues(Machine& machine, const std::vector<std::size_t>& numbers);
void readBackValues(Machine& machine, const std::vector<std::size_t>& numbers);

}  // namespace inkey::runtime
