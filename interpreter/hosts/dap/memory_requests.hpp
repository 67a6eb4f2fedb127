// The requests that look at memory and machine code. A reference to memory is an address, in decimal or after 0x.
#pragma once

#include "interpreter/hosts/dap/client.hpp"
#include "interpreter/runtime/machine.hpp"

namespace inkey::dap {

/// The reference of this name plus any `offset`, which may be outside the 64K. Throws UserError.
std::int64_t readReference(const Arguments& arguments, const std::string& name);

Json readMemory(const Arguments& arguments, const runtime::Machine& machine);
Json disassemble(const Arguments& arguments, const runtime::Machine& machine);

}  // namespace inkey::dap
