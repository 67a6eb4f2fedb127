// The Z80's registers by name.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "interpreter/spectrum/z80/registers.hpp"

namespace inkey::debug {

struct Register {
    std::string_view name;  ///< In capitals, such as "HL" or "AF'".
    int highest = 0;
    int (*read)(const spectrum::z80::Registers&) = nullptr;
    void (*write)(spectrum::z80::Registers&, int) = nullptr;
};

std::span<const Register> registers();

/// For "%hl", in either case. Throws UserError if the text is a per cent sign and some other name.
const Register* registerNamed(std::string_view text);

/// Such as "Z NC PO P": the conditions of JP that hold.
std::string describeFlags(const spectrum::z80::Registers& registers);
/// Such as "IM 1, enabled".
std::string describeInterrupts(const spectrum::z80::Registers& registers);

}  // namespace inkey::debug
