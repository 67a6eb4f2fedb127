// Reading a game's variables between keys. Names are in lower case, and an array's ends with "(".
#pragma once

#include <string>

#include "interpreter/runtime/machine.hpp"

namespace inkey::tests {

int numberIn(const runtime::Machine& machine, const std::string& name);
/// Counts from 1, row by row.
int elementIn(const runtime::Machine& machine, const std::string& name, int index);
const runtime::Variable& variableIn(const runtime::Machine& machine, const std::string& name);
void setNumber(runtime::Machine& machine, const std::string& name, int value);

/// The line that called the game's routine for reading a key, which tells what the key is for.
int askingLine(const runtime::Machine& machine);

}  // namespace inkey::tests
