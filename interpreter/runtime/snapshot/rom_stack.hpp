// Reading the stack of a ROM that was stopped in its work. The addresses are those of the original ROMs.
#pragma once

#include <optional>

#include "interpreter/program/addresses.hpp"
#include "interpreter/runtime/machine.hpp"

namespace inkey::runtime::snapshot {

using program::Addresses;

/// 128 BASIC keeps here its routines for changing ROMs, and a second stack.
constexpr Addresses kWorkspaceOf128{kPrinterBuffer, sys::kKstate - 1};
constexpr Addresses kCalculator{0x32C5, 0x386D};
constexpr Addresses kWaitingToScroll{0x0CB6};

/// What ERR SP will be once no editor is at work.
int outermostErrorStack(const Memory& memory);
/// The word just below the GO SUB stack. ERR SP points to it, unless the program has POKEd that against BREAK.
int handlerSlot(const Memory& memory);
/// Whether the word below that is a statement's return.
bool hasStatementReturn(const Memory& memory, int slot);
/// Whether the next word down shows that the statement has yet to read all its operands.
bool hasOperandReturn(const Memory& memory, int slot);

/// The mark that ends the GO SUB stack. It is at RAMTOP, but a little lower after a 128K's Tape Loader.
int findStackTop(const Memory& memory);

/// The address of the innermost stacked word that lies in a stretch.
std::optional<int> findOnStack(const Machine& machine, Addresses stretch);
/// Whether the Z80 is in a stretch, or will return to it.
bool isWithin(const Machine& machine, Addresses stretch);

/// The address of the word that the outermost USR returns through, if there is one at or above `lowest`.
std::optional<int> findUsrReturn(const Memory& memory, int lowest);

/// Gives the Z80 the registers that the ROM's interrupt routine would have given back. It also turns an address in
/// 128 BASIC's own ROM into the 48K's for the same work, or into one that means nothing.
void leaveRomInterrupt(Machine& machine, bool isInRomOf128);

}  // namespace inkey::runtime::snapshot
