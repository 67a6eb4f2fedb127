// DEST and STRLEN, which are worked out from the last assignment only when something reads them.
#pragma once

#include "interpreter/runtime/machine.hpp"

namespace inkey::runtime {

/// For the running statement's own target, if it has one.
void layOutDestination(Machine& machine);

}  // namespace inkey::runtime
