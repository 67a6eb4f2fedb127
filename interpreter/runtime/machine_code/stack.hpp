// The Z80's stack, for routines that inkey does itself.
#pragma once

#include "interpreter/runtime/machine.hpp"

namespace inkey::runtime {

inline Address topOfStack(const Machine& machine) { return machine.memory.word(machine.z80.sp); }

inline void pushWord(Machine& machine, int value) {
    z80::Pair& sp = machine.z80.sp;
    sp = sp - 2;
    machine.memory.setWord(sp, value);
}

inline Address popWord(Machine& machine) {
    const Address value = topOfStack(machine);
    machine.z80.sp = machine.z80.sp + 2;
    return value;
}

/// RET, with its time, so that no chain of such routines can go on while the clock stands still.
inline void returnFromRoutine(Machine& machine) {
    constexpr Ticks kReturnTicks = 10;
    machine.z80.pc = popWord(machine);
    machine.clock.now += kReturnTicks;
}

}  // namespace inkey::runtime
