// The Z80's stack, for routines that inkey does itself.
#pragma once

#include "interpreter/runtime/machine.hpp"

namespace inkey::runtime {

inline Address topOfStack(const Machine& machine) { return machine.memory.word(machine.processor.registers.sp); }

inline void pushWord(Machine& machine, int value) {
    z80::Pair& sp = machine.processor.registers.sp;
    sp = sp - 2;
    machine.memory.setWord(sp, value);
}

inline Address popWord(Machine& machine) {
    const Address value = topOfStack(machine);
    machine.processor.registers.sp = machine.processor.registers.sp + 2;
    return value;
}

/// RET, with its time, so that no chain of such routines can go on while the clock stands still.
inline void returnFromRoutine(Machine& machine) {
    constexpr Ticks kReturnTicks = 10;
    machine.processor.registers.pc = popWord(machine);
    machine.clock.now += kReturnTicks;
}

}  // namespace inkey::runtime
