#include "interpreter/runtime/machine_code/running.hpp"

#include "interpreter/runtime/io/ports.hpp"
#include "interpreter/runtime/io/rows.hpp"
#include "interpreter/runtime/keyboard/keyboard.hpp"
#include "interpreter/runtime/machine_code/calls.hpp"
#include "interpreter/runtime/machine_code/free_rom.hpp"
#include "interpreter/runtime/machine_code/stack.hpp"
#include "interpreter/runtime/machine_code/tape_routines.hpp"
#include "interpreter/runtime/machine_code/traps.hpp"
#include "interpreter/spectrum/z80/cpu.hpp"

namespace inkey::runtime {
namespace {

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

/// Tells the key script, the pace, the record of who drew what, and any observer what the Z80 does.
class MachineHooks final : public z80::Hooks {
public:
    MachineHooks(Machine& machine, Observer* observer) : machine_(machine), observer_(observer) {
        firstRead = sys::kLastK;
        lastRead = sys::kFrames;
        wantsEveryWrite = observer != nullptr;
    }

    // The ROM reads the keys for its own ends too, such as BREAK, and that is no look by the program.
    void beforeRead(Address address, Address instruction) override {
        if (instruction < kDisplayAddress) return;
        if (address == sys::kLastK) poll(machine_);
        // Code reads FLAGS for many reasons, so that sets the pace but presses no scripted key.
        if (address == sys::kFlags) ++machine_.keyboard.looks;
        if (address == sys::kFrames) ++machine_.machineCode.clockReads;
    }
    void beforeIn(int port, Address instruction) override {
        instruction < kDisplayAddress&& spectrum::isUlaPort(port) ? catchUp(machine_) : noteIn(machine_, port);
    }
    void beforeOut(int port) override { noteOut(machine_, port); }
    void afterWrite(Address address, std::uint8_t before, Address instruction) override {
        noteByteDrawn(machine_, address, instruction);
        if (observer_) observer_->noteWrite(machine_, address, before);
    }
    void afterInterrupt() override {
        if (machine_.z80.interruptMode == 2) useOriginalVector(machine_);
    }

private:
    Machine& machine_;
    Observer* observer_;
};

bool isAtEntry(const Machine& machine) {
    const CodeCall& call = *machine.machineCode.call;
    return machine.z80.pc == call.entry && machine.z80.sp + 2 == call.stack;
}

void runInstructions(Machine& machine, z80::Cpu& cpu) {
    const z80::Registers& registers = machine.z80;
    if (registers.pc < kDisplayAddress && isAtEntry(machine)) enterRom(machine);
    if (registers.pc < kDisplayAddress && springTrap(machine)) return;
    const Address last = cpu.run(trapAddresses());
    if (last >= kDisplayAddress && registers.pc < kDisplayAddress && !z80::isReturn(machine.memory, last))
        enterRom(machine);
}

}  // namespace

std::optional<Stop> runMachineCode(Machine& machine, Ticks until, Observer* observer) {
    if (observer && !observer->followsMachineCode()) observer = nullptr;
    const Timed timed(machine.clock);
    MachineHooks hooks(machine, observer);
    z80::Cpu cpu(machine, hooks);
    while (machine.machineCode.isRunning()) {
        if (machine.machineCode.call->awaitsTape) {
            if (!machine.suspension->isOver) return Stop::wantsTape;
            finishSaving(machine);
        }
        if (!cpu.awaitInstruction(until)) return Stop::budget;
        if (observer && observer->stopBeforeInstruction(machine)) return Stop::observer;
        if (observer) machine.deadline = 0;
        runInstructions(machine, cpu);
    }
    return machine.report ? std::optional(Stop::report) : std::nullopt;
}

void interrupt(Machine& machine) {
    MachineHooks hooks(machine, nullptr);
    z80::Cpu(machine, hooks).acceptInterrupt();
}

void raiseError(Machine& machine) {
    Memory& memory = machine.memory;
    machine.z80.sp = memory.word(sys::kErrSp);
    memory.setWord(sys::kStkend, memory.word(sys::kStkbot));
    memory.setWord(sys::kMem, sys::kMembot);
    returnFromRoutine(machine);
}

}  // namespace inkey::runtime
