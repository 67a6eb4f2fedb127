// The keys, the interrupt that scans them, and the key script, whose keys go down when the program looks.
#pragma once

#include <optional>
#include <string_view>

#include "interpreter/runtime/keyboard/key_script.hpp"
#include "interpreter/runtime/keys.hpp"
#include "interpreter/runtime/machine.hpp"

namespace inkey::runtime {

/// Runs the interrupts that have fallen due: they count FRAMES and note new keys. They are put off until something
/// could tell, which spares a busy program the cost. Those that the Z80 has to take are left to the run loop.
void catchUp(Machine& machine);
/// One of them, for machine code.
void doRomInterrupt(Machine& machine);
/// For a clock that is put back. Without this no interrupt would come until it had made up the time.
void takeBackInterrupts(Machine& machine, Ticks after);
/// What a bare RANDOMIZE takes: FRAMES, as if the Spectrum had been on for as many frames as the run's first seed.
int seedFromClock(Machine& machine);

/// Whether interrupts go to a routine of the program's own.
inline bool hasOwnInterrupt(const Machine& machine) {
    const z80::Registers& registers = machine.z80;
    return registers.interruptMode == 2 && registers.iff1 && !machine.report;
}

/// Lets time pass with the interrupt turned off, and then turns it on, as BEEP does.
void waitUninterrupted(Machine& machine, Ticks ticks);

/// A look by a program that does not wait for the answer.
void poll(Machine& machine);

bool noKeyIsComing(Machine& machine);
/// The newly pressed key, if there is one, which is then no longer new.
std::optional<screen::Key> takeKey(Machine& machine);

/// For INKEY$.
std::optional<screen::Key> pollKey(Machine& machine);

}  // namespace inkey::runtime
