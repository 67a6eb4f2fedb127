// A session's state in words. Each view is whole lines.
#pragma once

#include <string>
#include <string_view>

#include "interpreter/tools/debug/inspect.hpp"
#include "interpreter/tools/debug/machine_code/disassembler.hpp"
#include "interpreter/tools/debug/session.hpp"

namespace inkey::debug {

/// The step's line, with the statement marked beneath it. Both are folded at the host's width.
std::string markedLine(const Session& session, runtime::Index step);
std::string plainLine(const Session& session, std::size_t line);

/// Its address, its bytes and its text.
std::string instructionView(const runtime::Memory& memory, const Instruction& instruction);

std::string stopView(const Session& session);
/// For a host that shows the place itself: what the watchpoints saw, and why a condition failed. Most stops have
/// nothing.
std::string stopDetails(const Session& session);

/// With no name it is all of them, and long arrays are cut short. An array is a table. Throws UserError.
std::string variablesView(const runtime::Machine& machine, std::string_view name);
/// An expression or an array. Throws UserError.
std::string valueView(const runtime::Machine& machine, std::string_view expression);
std::string shownView(const Shown& shown);

/// What READ would take next, and where it stands.
std::string describeDataPointer(const Session& session);

}  // namespace inkey::debug
