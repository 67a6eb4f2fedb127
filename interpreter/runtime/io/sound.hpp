// The speaker.
#pragma once

#include "interpreter/runtime/machine.hpp"

namespace inkey::runtime {

/// The pitch is in semitones above middle C.
void beep(Machine& machine, Number seconds, Number pitch);

/// The editor's answer to a key, as long as PIP says.
void clickKey(Machine& machine);

}  // namespace inkey::runtime
