// The machine's own side of the key script. keys.hpp has the host's.
#pragma once

#include "interpreter/runtime/keys.hpp"

namespace inkey::runtime {

/// Tells the key script that the program is looking at the keyboard.
void look(Machine& machine);

/// Lets the scripted key come up, if its time has come.
void releaseScriptedKey(Machine& machine, Ticks now);

}  // namespace inkey::runtime
