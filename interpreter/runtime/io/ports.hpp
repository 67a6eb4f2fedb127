// The ports, as BASIC's IN and OUT and the Z80 all reach them. Each happens at the time on the clock.
#pragma once

#include "interpreter/runtime/machine.hpp"

namespace inkey::runtime {

int readPort(Machine& machine, int port);
void writePort(Machine& machine, int port, int value);

}  // namespace inkey::runtime
