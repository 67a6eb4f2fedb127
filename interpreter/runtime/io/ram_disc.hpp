// The RAM disc. Its files lie where the ROM puts them, since programs page those banks in to use what they saved.
#pragma once

#include <string>
#include <vector>

#include "interpreter/runtime/io/tape_deck.hpp"
#include "interpreter/runtime/machine.hpp"

namespace inkey::runtime {

/// Each fails with the ROM's report. Names match if they differ only by spaces at the end.
void saveOnRamDisc(Machine& machine, const TapeFile& file);
TapeFile loadFromRamDisc(Machine& machine, const tape::Header& wanted);
void eraseFromRamDisc(Machine& machine, const std::string& name);

/// What CAT ! prints.
std::string listRamDisc(const Machine& machine);

/// Finds the files in banks that the ROM has filled, as a snapshot's are.
void readCatalogue(Machine& machine);

/// Sets the system variables that say how full it is.
void noteFreeSpace(Machine& machine);

}  // namespace inkey::runtime
