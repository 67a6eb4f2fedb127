// Where each of BASIC's things would be in the 64K.
#pragma once

#include "interpreter/runtime/basic/free_memory.hpp"
#include "interpreter/runtime/machine.hpp"

namespace inkey::runtime {

constexpr int kLineHeader = 4;  ///< A line's number and its length.

inline int variablesAddress(const Machine& machine) {
    return static_cast<int>(machine.map.program + machine.programBytes);
}
/// E LINE: the command that started the run, after the variables and the byte that ends them.
inline int commandAddress(const Machine& machine) {
    return variablesAddress(machine) + static_cast<int>(machine.variables.bytes() + machine.map.strayBytes.size()) +
           1;
}
int workspaceAddress(const Machine& machine);

/// The word that an error returns to, just below the GO SUB stack. ERR SP usually points to it.
inline int errorSlot(const Machine& machine) {
    return machine.map.stackTop - kGoSubBytes * static_cast<int>(machine.goSubs.size() + 1);
}

/// Whether the program, the variables and the stack are small enough to be laid out.
inline bool fitsInMemory(const Machine& machine) {
    return machine.programIsInMemory && workspaceAddress(machine) < errorSlot(machine);
}

int addressOfVariable(const Machine& machine, Slot slot);
/// Of a number's five bytes, or of the first character.
int addressOfValue(const Machine& machine, const Location& location);

/// Of a byte in the text of a step's line.
int addressInLine(const Machine& machine, Index step, std::size_t offset);
/// The text of a step's line.
const std::string& textOfLine(const Code& code, Index step);
/// What machine code has left of the running statement, if it read parameters there during the last plan.
std::optional<std::string_view> unreadText(const Machine& machine);
/// The first statement that starts at this address or after it, if the address is in the program.
std::optional<Index> stepFrom(const Machine& machine, int address);
/// The GO SUB that the three bytes at this address of the stack stand for.
Index callerAt(const Machine& machine, int address);

/// DATADD: just past the item that was read last.
int dataAddress(const Machine& machine);
void setDataAddress(Machine& machine, Address address);

}  // namespace inkey::runtime
