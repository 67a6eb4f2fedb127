#pragma once

#include <string>

#include "interpreter/runtime/machine.hpp"

namespace inkey::runtime {

/// Makes a line the current one, and gives the bytes that LIST prints from there on.
std::string listFrom(Machine& machine, int firstLine);

}  // namespace inkey::runtime
