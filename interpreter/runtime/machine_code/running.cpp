#include "interpreter/runtime/machine_code/running.hpp"

#include <algorithm>

#include "interpreter/runtime/io/key_script.hpp"
#include "interpreter/runtime/io/keyboard.hpp"
#include "interpreter/runtime/machine_code/calls.hpp"
#include "interpreter/runtime/machine_code/free_rom.hpp"
#include "interpreter/runtime/machine_code/stack.hpp"
#include "interpreter/runtime/machine_code/takeovers.hpp"
#include "interpreter/runtime/machine_code/tape_routines.hpp"
#include "interpreter/runtime/z80/cpu.hpp"

namespace inkey::runtime {
namespace {

/// The Spectrum asks for an interrupt for this long at the start of each frame, and one not taken by then is lost.
constexpr Ticks kInterruptTicks = 32;

/// Counts the time of a stretch of machine code, however it ends.
class Timed {
public:
    explicit Timed(Clock& clock) : clock_(clock), began_(clock.now) {}
    Timed(const Timed&) = delete;
    Timed& operator=(const Timed&) = delete;
    ~Timed() { clock_.inMachineCode += clock_.now - began_; }

private:
    Clock& clock_;
    Ticks began_;
};

/// Gives true if the interrupt is still being asked for.
bool offerInterrupt(Machine& machine) {
    const z80::Registers& registers = machine.processor.registers;
    if (machine.clock.now < nextInterrupt(machine)) return false;
    const bool isInTime = machine.clock.now % kTicksPerFrame < kInterruptTicks;
    if (isInTime && (!registers.iff1 || registers.defersInterrupt)) return true;
    machine.keyboard.framesScanned = machine.clock.now / kTicksPerFrame;
    releaseScriptedKey(machine.keyboard, machine.clock.now);
    if (isInTime) interrupt(machine);
    return false;
}

// A halted Z80 runs NOPs, of four T-states each.
void stayHalted(Machine& machine) {
    const Ticks count = (std::max(machine.deadline, machine.clock.now + 1) - machine.clock.now + 3) / 4;
    std::uint8_t& r = machine.processor.registers.r;
    r = (r & 0x80) | ((r + count) & 0x7F);
    machine.clock.wait(4 * count);
}

bool isAtEntry(const Processor& processor) {
    return processor.registers.pc == processor.call->entry && processor.registers.sp + 2 == processor.call->stack;
}

void runInstructions(Machine& machine, z80::Cpu& cpu) {
    const z80::Registers& registers = machine.processor.registers;
    if (registers.pc < kDisplayAddress && isAtEntry(machine.processor)) enterRom(machine);
    if (registers.pc < kDisplayAddress && takeOver(machine)) return;
    const Address last = cpu.run(takenOver());
    if (last >= kDisplayAddress && registers.pc < kDisplayAddress && !z80::isReturn(machine.memory, last))
        enterRom(machine);
}

}  // namespace

std::optional<Stop> runMachineCode(Machine& machine, Ticks until, Observer* observer) {
    if (observer && !observer->followsMachineCode()) observer = nullptr;
    const Timed timed(machine.clock);
    z80::Cpu cpu(machine, observer);
    while (machine.processor.isRunning()) {
        if (machine.processor.call->awaitsTape) {
            if (!machine.suspension->isOver) return Stop::wantsTape;
            finishSaving(machine);
        }
        const bool isAsked = offerInterrupt(machine);
        if (machine.clock.now >= until) return Stop::budget;
        machine.deadline = isAsked ? 0 : std::min(until, nextInterrupt(machine));
        if (machine.processor.registers.isHalted) {
            stayHalted(machine);
            continue;
        }
        if (observer && observer->stopBeforeInstruction(machine)) return Stop::observer;
        if (observer) machine.deadline = 0;
        runInstructions(machine, cpu);
    }
    return machine.report ? std::optional(Stop::report) : std::nullopt;
}

void interrupt(Machine& machine) {
    z80::Cpu(machine).acceptInterrupt();
    if (machine.processor.registers.interruptMode == 2) useOriginalVector(machine);
}

void raiseError(Machine& machine) {
    Memory& memory = machine.memory;
    machine.processor.registers.sp = memory.word(sys::kErrSp);
    memory.setWord(sys::kStkend, memory.word(sys::kStkbot));
    memory.setWord(sys::kMem, sys::kMembot);
    returnFromRoutine(machine);
}

}  // namespace inkey::runtime
