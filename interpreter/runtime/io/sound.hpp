// The speaker.
#pragma once

#include "interpreter/runtime/machine.hpp"

namespace inkey::runtime {

/// The pitch is in semitones above middle C.
void beep(Machine& machine, Number seconds, Number pitch);

/// The editor's answer to a key, as long as PIP says.
void clickKey(Machine& machine);

/// For BASIC's OUT, whose moves come slowly enough to be clicks.
void moveSpeaker(Machine& machine, bool out);

/// For machine code, which may move it thousands of times a second.
void driveSpeaker(Machine& machine, bool out);

}  // namespace inkey::runtime
