// What the ROM does when a run ends.
#pragma once

#include "interpreter/runtime/machine.hpp"

namespace inkey::runtime {

/// What the screen shows after NEW or a reset.
constexpr std::string_view kCopyrightMessage = "\x7F 1982 Sinclair Research Ltd";

/// Stops the machine at its current statement, shows the report and notes where CONTINUE is to go.
void finish(Machine& machine, Report report);

/// For machine code that goes straight to the editor, which leaves the screen as it is.
void finishUnannounced(Machine& machine, Report report);

void finishByRestarting(Machine& machine, Restart kind);

/// Shows a message on the lower screen, where reports go.
void showMessage(Machine& machine, std::string_view message);

}  // namespace inkey::runtime
