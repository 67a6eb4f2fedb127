// The debug console's own commands, for what the protocol has no request.
#pragma once

#include "interpreter/dap/debuggee.hpp"

namespace inkey::dap {

/// Gives what to show, or nothing if the text is no command and so should be an expression. Throws UserError.
std::optional<std::string> obeyConsole(std::string_view text, Debuggee& debuggee, Client& client);

}  // namespace inkey::dap
