#include "interpreter/tools/debug/machine_code/calls.hpp"

#include <cstdint>

#include "interpreter/runtime/machine_code/traps.hpp"
#include "interpreter/runtime/state/rom_addresses.hpp"

namespace inkey::debug {
namespace {

using runtime::Address;
using runtime::Machine;

constexpr int kCallLength = 3;
/// Code that calls and never returns must not fill the memory.
constexpr std::size_t kDeepestCalls = 1000;

bool isCall(int opcode) { return opcode == 0xCD || (opcode & 0xC7) == 0xC4; }
bool isRestart(int opcode) { return (opcode & 0xC7) == 0xC7; }

/// A stack may start at the top of memory, where the first address past it is 0.
bool isAbove(Address address, Address other) { return static_cast<std::int16_t>(address - other) > 0; }

}  // namespace

bool isTrapped(Address address) { return address < runtime::kDisplayAddress && runtime::trapAddresses()[address]; }

Flow flowAt(const runtime::Memory& memory, Address address) {
    if (isTrapped(address)) return Flow::ret;
    const int opcode = memory.byte(address);
    if (isCall(opcode) || isRestart(opcode)) return Flow::call;
    if (spectrum::z80::isReturn(memory, address)) return Flow::ret;
    if (opcode == 0xED && (memory.byte(address + 1) & 0xF4) == 0xB0) return Flow::repeat;
    return opcode == 0xF3 ? Flow::disableInterrupts : Flow::plain;
}

bool isReturningToBasic(const Machine& machine) {
    const spectrum::z80::Registers& registers = machine.z80;
    return (registers.pc == runtime::rom::kStackBc || registers.pc == runtime::rom::kAfterOutput) &&
           machine.machineCode.isRunning() && registers.sp == machine.machineCode.call->stack;
}

bool isOutsideRom(const Machine& machine) {
    return !machine.machineCode.isRunning() || machine.z80.pc >= runtime::kDisplayAddress;
}

bool isAtOpenCall(const Machine& earlier, const Machine& later) {
    const spectrum::z80::Registers& registers = earlier.z80;
    const int opcode = earlier.memory.byte(registers.pc);
    const auto slot = static_cast<Address>(registers.sp - 2);
    return (isCall(opcode) || isRestart(opcode)) && !isAbove(later.z80.sp, slot) &&
           later.memory.word(slot) == registers.pc + (isCall(opcode) ? kCallLength : 1);
}

std::vector<Address> guessCallStack(const Machine& machine) {
    constexpr int kMostBytes = 200;
    if (!machine.machineCode.isRunning()) return {};
    std::vector<Address> callers{machine.z80.pc};
    const int first = machine.z80.sp;
    const int end = machine.machineCode.call->stack - 2;
    // Code with a stack of its own gives no clue to where that ends.
    for (int slot = first; slot < end && end - first <= kMostBytes; slot += 2)
        if (const auto call = static_cast<Address>(machine.memory.word(slot) - kCallLength);
            isCall(machine.memory.byte(call)))
            callers.push_back(call);
    return callers;
}

std::size_t CallTracker::note(const Machine& machine) {
    if (!machine.machineCode.isRunning() || isReturningToBasic(machine)) {
        calls_.clear();
        last_.reset();
        return 0;
    }
    const spectrum::z80::Registers& registers = machine.z80;
    const runtime::Memory& memory = machine.memory;
    // An interrupt is taken between two looks, and leaves only this trace.
    const bool wasInterrupted = last_ && last_->tookInterrupts && !registers.iff1;
    const auto stack = static_cast<Address>(registers.sp + (wasInterrupted ? 2 : 0));
    const auto next = static_cast<Address>(wasInterrupted ? memory.word(registers.sp) : registers.pc);

    const bool hasReturned = last_ && last_->flow == Flow::ret && stack != last_->stack;
    while (!calls_.empty() && isAbove(stack, calls_.back().stack) &&
           (hasReturned || next == calls_.back().returnsTo))
        calls_.pop_back();
    const std::size_t kept = calls_.size();
    if (calls_.empty())
        open(memory, next, stack, !last_ && machine.machineCode.call->kind == runtime::CodeCall::Kind::interrupt);
    else if (last_->flow == Flow::call && stack == static_cast<Address>(last_->stack - 2))
        open(memory, next, stack, false);
    if (wasInterrupted) open(memory, registers.pc, registers.sp, true);

    const Flow flow = registers.isHalted ? Flow::plain : flowAt(memory, registers.pc);
    last_ = {flow, registers.sp, registers.iff1 && flow != Flow::disableInterrupts};
    return kept;
}

void CallTracker::open(const runtime::Memory& memory, Address entry, Address stack, bool isInterrupt) {
    if (calls_.size() < kDeepestCalls)
        calls_.push_back({entry, stack, static_cast<Address>(memory.word(stack)), isInterrupt});
}

}  // namespace inkey::debug
