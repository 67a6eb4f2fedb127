#include "interpreter/runtime/snapshot/resuming.hpp"

#include <algorithm>
#include <utility>

#include "interpreter/runtime/basic/code.hpp"
#include "interpreter/runtime/executive/boot.hpp"
#include "interpreter/runtime/io/channels.hpp"
#include "interpreter/runtime/io/model.hpp"
#include "interpreter/runtime/io/ram_disc.hpp"
#include "interpreter/runtime/machine_code/calls.hpp"
#include "interpreter/runtime/memory/program_area.hpp"
#include "interpreter/runtime/memory/read_back.hpp"
#include "interpreter/runtime/nodes/poked_arguments.hpp"
#include "interpreter/runtime/snapshot/rom_routines.hpp"
#include "interpreter/runtime/snapshot/rom_stack.hpp"
#include "interpreter/runtime/snapshot/statement_point.hpp"
#include "interpreter/runtime/state/rom_addresses.hpp"

namespace inkey::runtime {
namespace {

using program::Addresses;
using snapshot::handlerSlot;
using snapshot::StatementPoint;

void copyMemory(Machine& machine, const tape::Snapshot& saved) {
    Memory& memory = machine.memory;
    const int seed = memory.word(sys::kSeed);
    memory.write(kDisplayAddress, std::string_view(saved.memory()).substr(kDisplayAddress));
    if (machine.settings.seedIsPinned) memory.setWord(sys::kSeed, seed);
    machine.border = saved.border;
    machine.printing.placed = true;
    if (!machine.is128K) return;
    for (int number = 0; number < Memory::kBanks; ++number)
        std::ranges::copy(saved.banks[number], memory.bank(number).begin());
    for (int number = 0; number < std::ssize(saved.soundRegisters); ++number)
        if (saved.is128) machine.writeChip(number, saved.soundRegisters[number]);
    machine.spectrum128.runsBasic128 = saved.is128 && memory.is(flag::kBasic128);
    if (machine.spectrum128.runsBasic128) readCatalogue(machine);
    if (!saved.is128) return;
    machine.selectedRegister = saved.selectedSoundRegister % screen::ChipRegisters::kCount;
    // 128 BASIC sets the port from BANK M, if it still can.
    if (!machine.spectrum128.runsBasic128 || (saved.pagingPort & paging::kLocked) != 0)
        machine.setPaging(saved.pagingPort);
}

z80::Registers registersOf(const tape::Snapshot::Registers& from) {
    return {.af = from.af,
            .bc = from.bc,
            .de = from.de,
            .hl = from.hl,
            .otherAf = from.otherAf,
            .otherBc = from.otherBc,
            .otherDe = from.otherDe,
            .otherHl = from.otherHl,
            .ix = from.ix,
            .iy = from.iy,
            .sp = from.sp,
            .pc = from.pc,
            .i = from.i,
            .r = from.r,
            .interruptMode = from.interruptMode,
            .iff1 = from.interruptsAreOn,
            .iff2 = from.interruptsAreOn};
}

bool isInWorkspaceOf128(const Machine& machine, int address) {
    return machine.spectrum128.runsBasic128 && snapshot::kWorkspaceOf128.holds(address);
}

bool hasOwnStack(const Machine& machine) {
    constexpr int kTakenByReturn = 8;
    const int top = machine.z80.sp;
    const Addresses usual{machine.memory.word(sys::kStkend), handlerSlot(machine.memory) + kTakenByReturn};
    return !usual.holds(top) && !isInWorkspaceOf128(machine, top) && top != machine.map.stackTop + 1;
}

bool isInUsr(const Machine& machine) {
    const z80::Registers& registers = machine.z80;
    const int lowest = registers.sp - (registers.pc == rom::kStackBc ? 2 : 0);
    return !isInWorkspaceOf128(machine, registers.sp) && snapshot::findUsrReturn(machine.memory, lowest);
}

bool isInMachineCode(const Machine& machine) {
    const int counter = machine.z80.pc;
    const bool isInRam = counter >= kDisplayAddress && !isInWorkspaceOf128(machine, counter);
    return isInRam || hasOwnStack(machine) || isInUsr(machine);
}

/// The 48K's prompt calls its editor from where a run keeps its handler, and the 128K's has a stack of its own.
bool isAtPrompt(const Machine& machine) {
    constexpr Addresses kMainLoop{rom::kAutoList, 0x1390};
    const int slot = handlerSlot(machine.memory);
    const int handler = machine.memory.word(slot);
    const z80::Registers& registers = machine.z80;
    const bool isInMainLoop =
        (kMainLoop.holds(handler) && handler != rom::kReport) || kMainLoop.holds(registers.pc);
    const bool isIn128Editor =
        isInWorkspaceOf128(machine, registers.sp) && !snapshot::hasStatementReturn(machine.memory, slot);
    return isInMainLoop || isIn128Editor || machine.memory.byte(sys::kErrNr) != 0xFF ||
           machine.memory.word(sys::kPpc) >= kNoLineFrom;
}

void leaveOwnInterrupt(Machine& machine, bool isInRomOf128) {
    if (machine.z80.interruptMode != 2 || (isInUsr(machine) && !hasOwnStack(machine))) return;
    Machine after = machine;
    if (!snapshot::finishOwnInterrupt(after) || isInMachineCode(after)) return;
    machine = std::move(after);
    snapshot::leaveRomInterrupt(machine, isInRomOf128);
}

/// Reports are inkey's to show, whichever ROM would have shown them.
void takeOverReports(Machine& machine, bool always) {
    const int slot = handlerSlot(machine.memory);
    if (always || isInWorkspaceOf128(machine, machine.memory.word(slot)))
        machine.memory.setWord(slot, rom::kReport);
}

/// Takes BASIC's state as if no editor were at work, and leaves the stack to be read.
void adoptBasicBelowEditors(Machine& machine) {
    const int errorStack = machine.memory.word(sys::kErrSp);
    machine.memory.setWord(sys::kErrSp, handlerSlot(machine.memory));
    adoptBasic(machine);
    machine.memory.setWord(sys::kErrSp, errorStack);
}

void makeReadyToRun(Machine& machine) {
    Memory& memory = machine.memory;
    z80::Registers& registers = machine.z80;
    registers.iff1 = registers.iff2 = true;
    // The editor and the RAM disc page in banks of their own for as long as they use the second stack.
    if (isInWorkspaceOf128(machine, registers.sp)) memory.setBits(sys::kBankM, paging::kBank, 0);
    pageFromBankM(machine);
    memory.setWord(sys::kErrSp, snapshot::outermostErrorStack(memory));
    if (memory.word(sys::kErrSp) != handlerSlot(memory)) readBackStack(machine);
    memory.setByte(sys::kErrNr, 0xFF);
    memory.setByte(sys::kNsppc, 0xFF);
    memory.setWord(sys::kDefadd, 0);
    memory.setWord(sys::kMem, sys::kMembot);
    memory.set(flag::kRunning, true);
    memory.set(flag::kNewKey, false);
}

void runAfresh(Machine& machine) {
    takeOverReports(machine, true);
    adoptBasicBelowEditors(machine);
    makeReadyToRun(machine);
    machine.memory.set(flag::kLetterMode, true);
    machine.next = 0;
    machine.map.errorStack = machine.map.errorHandler = std::nullopt;
    for (const Channel channel : {Channel::lowerScreen, Channel::upperScreen}) resetChannel(machine, channel);
    clear(machine, 0);
    restoreData(machine, 0);
}

void goOnAt(Machine& machine, StatementPoint point) {
    makeReadyToRun(machine);
    machine.next = point.step;
    if (point.item == 0) return;
    machine.current = point.step;
    const auto wait = machine.printing.held ? Suspension::Wait::scrollPrompt : Suspension::Wait::expression;
    machine.suspension = {.wait = wait, .stage = point.item};
}

void resumeBasic(Machine& machine) {
    const bool hasFinishedWork = snapshot::finishRomWork(machine);
    takeOverReports(machine, false);
    adoptBasicBelowEditors(machine);
    goOnAt(machine, snapshot::findStatementPoint(machine, hasFinishedWork));
}

/// The machine as it is when the statement has come to its USR once more, and so knows what to do with the value.
std::optional<Machine> callAgain(Machine machine) {
    goOnAt(machine, snapshot::findStatementPoint(machine, false));
    const Action* action = (*machine.code)[machine.next].action;
    if (action == nullptr) return std::nullopt;
    machine.current = machine.next;
    machine.deadline = machine.clock.now + kTicksPerFrame * 50;
    try {
        std::optional<Suspension> item = std::exchange(machine.suspension, std::nullopt);
        machine.next = item ? action->resume(machine, *item) : runCurrent(machine);
    } catch (const Report&) {
        return std::nullopt;
    } catch (const number::Error&) {
        return std::nullopt;
    } catch (const Restart&) {
        return std::nullopt;
    }
    if (!machine.machineCode.isRunning()) return std::nullopt;
    return machine;
}

bool resumeUsr(Machine& machine, int usrReturn) {
    std::optional<Machine> calling = callAgain(machine);
    if (!calling) return false;
    calling->memory = machine.memory;
    calling->clock = machine.clock;
    calling->interrupts = machine.interrupts;
    calling->keys = machine.keys;
    calling->keyboard = machine.keyboard;
    calling->z80 = machine.z80;
    calling->machineCode.call->stack = usrReturn + 2;
    calling->machineCode.call->laidOut.nextCharacter = machine.memory.word(sys::kChAdd);
    machine = std::move(*calling);
    return true;
}

void resumeCode(Machine& machine) {
    Memory& memory = machine.memory;
    const bool canGoOn = snapshot::moveToOwnRom(machine);
    takeOverReports(machine, false);
    adoptBasic(machine);
    const Index after = machine.code->afterStatement({memory.word(sys::kPpc), memory.byte(sys::kSubppc)});
    machine.current = after == machine.code->lost() ? machine.code->direct() : after - 1;
    if (!canGoOn)
        fail(ReportCode::machineCode,
             "the snapshot was taken in a routine where the built-in ROM differs from a Spectrum's: give the "
             "original with --rom");
    const std::optional<int> usrReturn = snapshot::findUsrReturn(memory, 0);
    if (usrReturn && resumeUsr(machine, *usrReturn)) return;
    // The value has nowhere to go, so the statement ends with the code.
    if (usrReturn && isInUsr(machine) && !hasOwnStack(machine)) memory.setWord(*usrReturn, rom::kAfterStatement);
    resumeMachineCode(machine);
}

}  // namespace

void resumeSnapshot(Machine& machine, const tape::Snapshot& saved) {
    copyMemory(machine, saved);
    machine.z80 = registersOf(saved.registers);
    machine.map.stackTop = snapshot::findStackTop(machine.memory);
    const bool isInRomOf128 = saved.is128 && (saved.pagingPort & paging::kBasicRom) == 0;
    snapshot::leaveRomInterrupt(machine, isInRomOf128);
    leaveOwnInterrupt(machine, isInRomOf128);
    if (!isInMachineCode(machine)) return isAtPrompt(machine) ? runAfresh(machine) : resumeBasic(machine);
    resumeCode(machine);
    if (machine.is128K && saved.is128) machine.setPaging(saved.pagingPort);
}

}  // namespace inkey::runtime
