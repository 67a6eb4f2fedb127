// What the prompt shows. Each gives whole lines.
#pragma once

#include <string>
#include <string_view>

#include "interpreter/tools/debug/breakpoint.hpp"
#include "interpreter/tools/debug/inspect.hpp"
#include "interpreter/tools/debug/machine_code/disassembler.hpp"

namespace inkey::debug {

/// A longer array is cut short, unless it is asked for by name.
constexpr std::size_t kMostElementsShown = 400;

/// The step's line, with the statement marked beneath it. Both are folded at `width`.
std::string markedLine(const runtime::Machine& machine, runtime::Index step, std::size_t width);
std::string plainLine(const runtime::Machine& machine, std::size_t line);

/// Its address, its bytes and its text.
std::string instructionView(const runtime::Memory& memory, const Instruction& instruction);

std::string stopView(const runtime::Machine& machine, const Stop& stop, std::size_t width);

/// An array is a table.
std::string variableView(const runtime::Machine& machine, const runtime::Variable& variable,
                         std::size_t mostElements = SIZE_MAX);
std::string shownView(const Shown& shown);

}  // namespace inkey::debug
