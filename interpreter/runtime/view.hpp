// What a machine shows.
#pragma once

#include <string>
#include <vector>

#include "interpreter/runtime/machine.hpp"
#include "screen/display/cell.hpp"
#include "screen/display/picture.hpp"

namespace inkey::runtime {

screen::Picture pictureOf(const Machine& machine);

/// The font, the UDGs, and the program's own font if it has one.
screen::CharacterSet charactersOf(const Machine& machine);

/// The 24 rows as UTF-8, each 32 characters long.
std::vector<std::string> screenText(const Machine& machine);

/// As UTF-8, with no trailing spaces.
std::string rowText(const Row& row, const screen::CellReader& reader);

}  // namespace inkey::runtime
