#include "interpreter/runtime/machine_code/calls.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "interpreter/runtime/basic/code.hpp"
#include "interpreter/runtime/basic/free_memory.hpp"
#include "interpreter/runtime/basic/plan.hpp"
#include "interpreter/runtime/io/channels.hpp"
#include "interpreter/runtime/io/model.hpp"
#include "interpreter/runtime/io/rows.hpp"
#include "interpreter/runtime/keyboard/keyboard.hpp"
#include "interpreter/runtime/machine_code/compiled.hpp"
#include "interpreter/runtime/machine_code/running.hpp"
#include "interpreter/runtime/machine_code/stack.hpp"
#include "interpreter/runtime/memory/addresses.hpp"
#include "interpreter/runtime/memory/arguments.hpp"
#include "interpreter/runtime/memory/lay_out.hpp"
#include "interpreter/runtime/memory/read_back.hpp"
#include "interpreter/runtime/state/rom_addresses.hpp"

namespace inkey::runtime {
namespace {

using Kind = CodeCall::Kind;

/// What the ROM has on its stack in RANDOMIZE USR, outermost first. Code may look there, or drop some of it.
constexpr std::array<Address, 9> kStackInUsr = {
    rom::kAfterStatement, 0x1B52, 0x1C10, 0x1C85, 0x0009, 0x003A, 0x10ED, 0xFFFF, rom::kCalculatorReentry};

/// Leaves the stack as it is while a statement runs.
CodeCall& begin(Machine& machine, Kind kind) {
    LaidOut laidOut = layOutBasic(machine);
    z80::Registers& registers = machine.z80;
    if (laidOut.isWhole) {
        registers.sp = errorSlot(machine);
    } else {
        registers.sp = machine.map.stackTop - 1;
        pushWord(machine, rom::kReport);
        machine.memory.setWord(sys::kErrSp, registers.sp);
    }
    registers.iy = sys::kErrNr;
    registers.otherHl = rom::kAfterUsrLiteral;
    machine.deadline = 0;
    return machine.machineCode.call.emplace(
        CodeCall{.kind = kind,
                 .laidOut = std::move(laidOut),
                 .arguments = static_cast<Address>(machine.memory.word(sys::kDefadd))});
}

void stackAsInUsr(Machine& machine) {
    for (const Address word : kStackInUsr) pushWord(machine, word);
    machine.machineCode.call->stack = machine.z80.sp;
}

/// The routines that BASIC programs call most, which need no ROM. Each gives what it happens to leave in BC.
std::optional<int> callCommonRoutine(Machine& machine, Address address) {
    constexpr int kClearScreen = 3435;
    constexpr int kScroll = 3582;
    constexpr int kMemoryInUse = 7962;
    constexpr int kHeldByExpression = 15;  // On the two stacks, in the usual 65536-USR 7962.
    switch (address) {
    case rom::kReset: throw Restart{true};
    case kClearScreen: clearScreen(machine); return 0x1721;
    case kScroll:
        machine.printing.placed = true;
        scrollRows(machine, screen::kRows - 1);
        return 0x0121;
    case kMemoryInUse:
        return static_cast<int>(
            std::clamp<std::int64_t>(Memory::kSize - freeBytes(machine) + kHeldByExpression, 0, 65535));
    default: return std::nullopt;
    }
}

}  // namespace

void callUsr(Machine& machine, Address address, const std::vector<std::size_t>& waiting, int nextCharacter) {
    if (const std::optional<int> result = callCommonRoutine(machine, address))
        return hold(machine, Number::small(*result));

    // The arguments lie in the program, so they go in before it is copied, and their strings after the variables.
    Memory& memory = machine.memory;
    refreshSystemVariables(machine);
    const int arguments = layOutArguments(machine);
    const int workspaceEnd = memory.word(sys::kStkbot);
    CodeCall& call = begin(machine, Kind::usr);
    if (call.laidOut.isWhole) {
        memory.setWord(sys::kStkbot, workspaceEnd);
        stackValues(machine, call.stacked = waiting);
    }
    memory.setWord(sys::kDefadd, arguments);
    memory.setWord(sys::kChAdd, call.laidOut.nextCharacter = nextCharacter);

    stackAsInUsr(machine);
    pushWord(machine, rom::kStackBc);
    z80::Registers& registers = machine.z80;
    registers.af = address << 8 | 0x54;
    registers.bc = registers.pc = call.entry = address;
    registers.de = memory.word(sys::kStkend);
    registers.hl = rom::kStackBc;
    machine.evaluation.isPaused = true;
}

void beginJump(Machine& machine, Address address) {
    machine.z80.bc = machine.z80.pc = begin(machine, Kind::jump).entry = address;
}

void beginInterrupt(Machine& machine) {
    const Ticks owed = machine.clock.now - machine.nextInterrupt();
    machine.clock.now -= owed;
    ++machine.interrupts;
    CodeCall& call = begin(machine, Kind::interrupt);
    call.owed = owed;
    stackAsInUsr(machine);
    machine.z80.pc = rom::kAfterOutput;
    interrupt(machine);
    call.entry = machine.z80.pc;
}

void beginChannelOutput(Machine& machine) {
    CodeCall& call = begin(machine, Kind::channel);
    call.entry = outputRoutine(machine.memory);
    stackAsInUsr(machine);
    sendNextCharacter(machine);
}

void sendNextCharacter(Machine& machine) {
    MachineCode& machineCode = machine.machineCode;
    pushWord(machine, rom::kAfterOutput);
    machine.z80.af.high = machineCode.channelText.front();
    machineCode.channelText.erase(0, 1);
    machine.z80.hl = machine.z80.pc = outputRoutine(machine.memory);
}

void callChannelInput(Machine& machine, int stream, Address routine) {
    z80::Registers& registers = machine.z80;
    CodeCall& call = begin(machine, Kind::input);
    stackAsInUsr(machine);
    pushWord(machine, machine.memory.word(sys::kCurchl));
    call.stack = registers.sp;
    selectStream(machine, stream);
    pushWord(machine, rom::kAfterOutput);
    registers.hl = registers.pc = call.entry = routine;
    machine.evaluation.isPaused = true;
}

void beginReturnFromLoad(Machine& machine, Address address, std::string_view bytes) {
    CodeCall& call = begin(machine, Kind::jump);
    pushWord(machine, rom::kAfterStatement);
    pushWord(machine, rom::kAfterLoadBlock);
    copyIntoMemory(machine, address, bytes);
    machine.z80.af.low |= z80::kCarry;
    returnFromRoutine(machine);
    call.entry = machine.z80.pc;
}

void stackReturnFromTape(Machine& machine) { machine.memory.setWord(errorSlot(machine) - 4, rom::kAfterTape); }

bool trapReport(Machine& machine, const Report& report) {
    MachineCode& machineCode = machine.machineCode;
    Memory& memory = machine.memory;
    const bool wasInBasic = !machineCode.isRunning();
    if (wasInBasic && !machine.map.errorHandler && !machine.map.errorStack) return false;
    if (wasInBasic) begin(machine, Kind::jump);
    machine.z80.sp = memory.word(sys::kErrSp);
    // With errors passed over, the last of them is shown when the program runs out.
    const bool hasRunOut = topOfStack(machine) == rom::kAfterStatement && report.cause.empty() &&
                           errorNumberOf(report.code) == memory.byte(sys::kErrNr);
    if (report.code == ReportCode::machineCode || topOfStack(machine) == rom::kReport || hasRunOut) {
        leaveMachineCode(machine);
        return false;
    }
    machineCode.trapped = report;
    machineCode.channelText.clear();
    memory.setByte(sys::kErrNr, errorNumberOf(report.code));
    raiseError(machine);
    if (wasInBasic) machineCode.call->entry = machine.z80.pc;
    return true;
}

void resumeMachineCode(Machine& machine) {
    machine.report.reset();
    machine.interrupts = machine.clock.now / kTicksPerFrame;
    machine.programIsInMemory = true;
    machine.machineCode.call = {.kind = Kind::jump, .entry = machine.z80.pc, .laidOut = LaidOut::unknown()};
}

void leaveMachineCode(Machine& machine) {
    if (!machine.machineCode.isRunning()) return;
    const CodeCall call = *std::exchange(machine.machineCode.call, std::nullopt);
    pageFromBankM(machine);
    if (call.kind == Kind::usr) machine.memory.setWord(sys::kDefadd, call.arguments);
    machine.z80.isHalted = false;
    readBackBasic(machine, call.laidOut);
    readCompiledVariables(machine);
    machine.machineCode.compiled.reset();
}

std::optional<Index> takeOrderedJump(Machine& machine) {
    Memory& memory = machine.memory;
    const Place place{memory.word(sys::kNewppc), memory.byte(sys::kNsppc)};
    if (place.statement >= 0x80) return std::nullopt;
    memory.setByte(sys::kNsppc, 0xFF);
    return machine.code->find(place);
}

}  // namespace inkey::runtime
