// What the prompt does with a line: stores it if it has a number, and otherwise starts it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "interpreter/runtime/machine.hpp"
#include "interpreter/syntax/syntax_error.hpp"

namespace inkey::live {

struct TypedLine {
    /// If set, nothing was done. Its offset counts characters.
    std::optional<syntax::SyntaxError> error;
    std::optional<int> storedNumber;
};

/// `typed` is in the Spectrum's codes, with keywords spelled out. The machine must be stopped, and runs on if the
/// line was a command.
TypedLine enterTypedLine(runtime::Machine& machine, std::string_view typed);

}  // namespace inkey::live
