#include "interpreter/runtime/resuming.hpp"

#include <algorithm>
#include <array>

#include "interpreter/runtime/basic_memory/addresses.hpp"
#include "interpreter/runtime/basic_memory/read_back.hpp"
#include "interpreter/runtime/boot.hpp"
#include "interpreter/runtime/code.hpp"
#include "interpreter/runtime/machine_code/calls.hpp"
#include "interpreter/runtime/machine_code/stack.hpp"
#include "interpreter/runtime/rom_addresses.hpp"
#include "interpreter/runtime/spectrum128/model.hpp"
#include "interpreter/runtime/spectrum128/ports.hpp"
#include "interpreter/runtime/spectrum128/ram_disc.hpp"
#include "interpreter/syntax/parser.hpp"

namespace inkey::runtime {
namespace {

// Return addresses in the 48K's ROM.
constexpr Address kAfterKeyboard = 0x004D;  ///< In the interrupt routine.
constexpr Address kAfterCounting = 0x1DC7;  ///< In NEXT, whose variable then has its new value.
/// The editor, its display of the line, and INPUT each catch errors, and keep the ERR SP before theirs just above.
constexpr std::array<Address, 3> kInnerHandlers = {0x107F, 0x117E, 0x213A};

// What 128 BASIC has in their places.
constexpr Address kReportOf128 = 0x5B1D;
constexpr Address kAfterStatementOf128 = 0x1821;
constexpr Address kBackToRomOf128 = 0x5B14;

void copyMemory(Machine& machine, const tape::Snapshot& snapshot) {
    Memory& memory = machine.memory;
    const int seed = memory.word(sys::kSeed);
    memory.write(kDisplayAddress, std::string_view(snapshot.memory()).substr(kDisplayAddress));
    if (machine.settings.seedIsPinned) memory.setWord(sys::kSeed, seed);
    machine.border = snapshot.border;
    machine.printing.placed = true;
    if (!machine.spectrum128.isPresent) return;
    for (int number = 0; number < Memory::kBanks; ++number)
        std::ranges::copy(snapshot.banks[number], memory.bank(number).begin());
    for (int number = 0; number < std::ssize(snapshot.soundRegisters); ++number)
        if (snapshot.is128) writeChip(machine, number, snapshot.soundRegisters[number]);
    machine.spectrum128.runsBasic128 = snapshot.is128 && memory.is(flag::kBasic128);
    if (machine.spectrum128.runsBasic128) readCatalogue(machine);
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

/// The address of the innermost stacked word with this value, below `end`.
std::optional<int> findOnStack(const Machine& machine, Address word, int end) {
    for (int address = machine.processor.registers.sp; address < end; address += 2)
        if (machine.memory.word(address) == word) return address;
    return std::nullopt;
}

/// Emulators stop between frames, and so often in the interrupt routine, which the free ROM has rewritten.
void leaveRomInterrupt(Machine& machine) {
    constexpr int kDeepest = 8;
    z80::Registers& registers = machine.processor.registers;
    if (registers.pc >= kDisplayAddress) return;
    if (const std::optional<int> found = findOnStack(machine, kAfterKeyboard, registers.sp + kDeepest)) {
        registers.sp = *found + 2;
        for (z80::Pair* pair : {&registers.de, &registers.bc, &registers.hl, &registers.af})
            *pair = popWord(machine);
    } else if (registers.pc != rom::kInterrupt) {
        return;
    }
    registers.pc = popWord(machine);
    registers.iff1 = registers.iff2 = true;
}

/// Where ERR SP points when no editor is at work: just below the GO SUB stack.
int outermostHandler(const Memory& memory) {
    int slot = memory.word(sys::kErrSp);
    while (std::ranges::count(kInnerHandlers, memory.word(slot)) > 0 && memory.word(slot + 2) > slot)
        slot = memory.word(slot + 2);
    return slot;
}

bool isIn128Workspace(int address) { return address >= kPrinterBuffer && address < sys::kKstate; }

bool isInMachineCode(const Machine& machine, int slot) {
    const z80::Registers& registers = machine.processor.registers;
    const bool is128 = machine.spectrum128.runsBasic128;
    if (registers.pc >= kDisplayAddress && !(is128 && isIn128Workspace(registers.pc))) return true;
    if (is128 && isIn128Workspace(registers.sp)) return false;
    const bool hasOwnStack = registers.sp > slot + 2 || registers.sp < machine.memory.word(sys::kStkend);
    const std::optional<int> usrReturn = findOnStack(machine, rom::kStackBc, slot);
    return hasOwnStack || (usrReturn && machine.memory.word(*usrReturn + 2) == rom::kCalculatorReentry);
}

/// The 48K's prompt calls its editor from where a run keeps its handler, and the 128K's has a stack of its own.
bool isAtPrompt(const Machine& machine, int slot) {
    const int handler = machine.memory.word(slot);
    const bool isInMainLoop = handler >= rom::kAutoList && handler < rom::kReport;
    const bool isIn128Editor = machine.spectrum128.runsBasic128 && isIn128Workspace(slot);
    return isInMainLoop || isIn128Editor || machine.memory.word(sys::kPpc) >= kNoLineFrom;
}

Index stepAfterCounting(Machine& machine, Index step) {
    const Code& code = *machine.code;
    const syntax::ParsedLine line = syntax::parseLine(textOfLine(code, step));
    const std::string& name = line.statements[code[step].place.statement - 1].operands[0].text;
    const Variable& counter = machine.variables[machine.variables.declare(name)];
    return counter.loop.isOpen() && !counter.loop.isPassedBy(counter.value) ? counter.loop.body : step + 1;
}

Index stepToResumeAt(Machine& machine, int slot) {
    const Memory& memory = machine.memory;
    const Code& code = *machine.code;
    if (const std::optional<Index> ordered = takeOrderedJump(machine)) return *ordered;
    const Place place{memory.word(sys::kPpc), memory.byte(sys::kSubppc)};
    const Address afterStatement = machine.spectrum128.runsBasic128 ? kAfterStatementOf128 : rom::kAfterStatement;
    const bool isUnderWay = machine.processor.registers.sp < slot && memory.word(slot - 2) == afterStatement;
    if (!isUnderWay) return code.find({place.line, place.statement + 1});
    const Index step = code.find(place);
    const bool hasCounted =
        code[step].command == syntax::Command::next && findOnStack(machine, kAfterCounting, slot);
    return hasCounted ? stepAfterCounting(machine, step) : step;
}

void resumeBasic(Machine& machine, int slot) {
    Memory& memory = machine.memory;
    const bool runsAfresh = isAtPrompt(machine, slot);
    memory.setWord(sys::kErrSp, slot);
    if (runsAfresh || memory.word(slot) == kReportOf128) memory.setWord(slot, rom::kReport);
    adoptBasic(machine);
    machine.next = runsAfresh ? 0 : stepToResumeAt(machine, slot);
    machine.processor.registers.iff1 = machine.processor.registers.iff2 = true;
    pageFromBankM(machine);
    memory.setByte(sys::kErrNr, 0xFF);
    memory.setByte(sys::kNsppc, 0xFF);
    memory.setWord(sys::kDefadd, 0);
    memory.set(flag::kRunning, true);
    memory.set(flag::kNewKey, false);
    if (!runsAfresh) return;
    machine.map.errorStack = machine.map.errorHandler = std::nullopt;
    clear(machine, 0);
    restoreData(machine, 0);
}

// 128 BASIC's own ROM is not here to return to, so the statement ends when its USR has given a value.
void resumeCode(Machine& machine, int slot) {
    Memory& memory = machine.memory;
    if (machine.spectrum128.runsBasic128 && memory.word(slot) == kReportOf128) {
        memory.setWord(slot, rom::kReport);
        if (const auto found = findOnStack(machine, kBackToRomOf128, slot))
            memory.setWord(*found, rom::kAfterStatement);
    }
    adoptBasic(machine);
    const Index after = machine.code->afterStatement({memory.word(sys::kPpc), memory.byte(sys::kSubppc)});
    machine.current = after == machine.code->lost() ? machine.code->direct() : after - 1;
    resumeMachineCode(machine);
}

}  // namespace

void resumeSnapshot(Machine& machine, const tape::Snapshot& snapshot) {
    copyMemory(machine, snapshot);
    machine.processor.registers = registersOf(snapshot.registers);
    machine.map.stackTop = machine.memory.word(sys::kRamtop);
    leaveRomInterrupt(machine);
    const int slot = outermostHandler(machine.memory);
    if (!isInMachineCode(machine, slot)) return resumeBasic(machine, slot);
    if (machine.spectrum128.isPresent && snapshot.is128) setPaging(machine, snapshot.pagingPort);
    resumeCode(machine, slot);
}

}  // namespace inkey::runtime
