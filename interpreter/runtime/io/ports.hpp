// The ports as a program uses them. Reading the keys is a look, and a 48K has no use for the 128K's.
#pragma once

#include "interpreter/runtime/machine.hpp"

namespace inkey::runtime {

/// BASIC's IN and OUT.
int readPort(Machine& machine, int port);
void writePort(Machine& machine, int port, int value);

/// What those two note before they act. Machine code needs the same.
void noteIn(Machine& machine, int port);
void noteOut(Machine& machine, int port);

}  // namespace inkey::runtime
