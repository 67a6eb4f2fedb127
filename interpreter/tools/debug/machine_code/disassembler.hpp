// Z80 machine code as text, in Zilog's mnemonics. Numbers are decimal, as they are in a program's DATA.
#pragma once

#include <string>
#include <vector>

#include "interpreter/runtime/state/hardware.hpp"
#include "interpreter/tape/symbols.hpp"

namespace inkey::debug {

struct Instruction {
    runtime::Address address = 0;
    int length = 0;
    std::string text;
    std::string label;  ///< If one is just there.
};

/// Any bytes are some instruction, the undocumented ones included.
Instruction disassemble(const runtime::Memory& memory, runtime::Address address, const tape::Symbols& symbols = {});

/// In decimal, with spaces between.
std::string bytesOf(const runtime::Memory& memory, const Instruction& instruction);

/// At most `count` instructions that lead up to the address. Code cannot be read backwards, so this is a guess, and
/// a byte that fits no instruction is a DEFB. There are fewer only at the start of memory.
std::vector<Instruction> disassembleBefore(const runtime::Memory& memory, runtime::Address address, int count,
                                           const tape::Symbols& symbols = {});

}  // namespace inkey::debug
