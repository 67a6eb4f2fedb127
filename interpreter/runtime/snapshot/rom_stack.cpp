#include "interpreter/runtime/snapshot/rom_stack.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "interpreter/runtime/basic/free_memory.hpp"
#include "interpreter/runtime/machine_code/stack.hpp"
#include "interpreter/runtime/state/rom_addresses.hpp"

namespace inkey::runtime::snapshot {
namespace {

/// No statement's own calls take more of the stack, and code that has moved it has left no mark of its end.
constexpr int kDeepestStack = 400;

constexpr Addresses kInterruptRoutine{rom::kInterrupt, 0x0052};
constexpr Address kAfterKeyboard = 0x004D;
constexpr Address kAfterMotor = 0x0050;  ///< A +3's 128 BASIC has a copy of the routine, with one more call.

/// How many of AF, HL, BC and DE the interrupt routine has on the stack.
std::size_t pairsPushedAt(int address) {
    constexpr std::array kAfterPushes = {0x0039, 0x003A, 0x0049, 0x004A};
    const auto pushed = std::ranges::count_if(kAfterPushes, [&](int after) { return address >= after; });
    return pushed - std::clamp(address - kAfterKeyboard, 0, 4);
}

void returnFromInterrupt(Machine& machine, std::size_t pushed) {
    z80::Registers& registers = machine.z80;
    const std::array pairs = {&registers.de, &registers.bc, &registers.hl, &registers.af};
    for (z80::Pair* pair : std::span(pairs).last(pushed)) *pair = popWord(machine);
    registers.pc = popWord(machine);
    registers.iff1 = registers.iff2 = true;
}

void leaveInterruptOf48(Machine& machine) {
    constexpr int kDeepestScan = 24;
    constexpr Addresses kKeypadCalls{0x3879, 0x387C};
    z80::Registers& registers = machine.z80;
    if (registers.pc >= kDisplayAddress) return;
    if (kInterruptRoutine.holds(registers.pc)) return returnFromInterrupt(machine, pairsPushedAt(registers.pc));
    const std::optional<int> found = findOnStack(machine, {kAfterKeyboard, kAfterMotor});
    if (registers.iff1 || !found || *found > registers.sp + kDeepestScan) return;
    if (kKeypadCalls.holds(machine.memory.word(*found - 4))) registers.ix = machine.memory.word(*found - 2);
    registers.sp = *found + 2;
    returnFromInterrupt(machine, pairsPushedAt(kAfterKeyboard));
}

/// It saves HL, and calls the 48K's. Gives whether it was at work.
bool leaveInterruptOf128(Machine& machine, bool isInRomOf128) {
    constexpr Addresses kRoutine{rom::kInterrupt, 0x0049};
    constexpr Address kAfterCall = 0x0048;
    constexpr int kDeepestCall = 10;
    z80::Registers& registers = machine.z80;
    const bool isInRoutine = isInRomOf128 && kRoutine.holds(registers.pc);
    if (!isInRoutine && !kWorkspaceOf128.holds(registers.pc)) return false;
    const std::optional<int> found = findOnStack(machine, {kAfterCall});
    const bool hasCalled = found && *found <= registers.sp + kDeepestCall;
    if (!hasCalled && !isInRoutine) return false;
    if (hasCalled) registers.sp = *found + 2;
    if (registers.pc != kRoutine.first && registers.pc != kRoutine.last) registers.hl = popWord(machine);
    returnFromInterrupt(machine, 0);
    return true;
}

/// Each model has 128 BASIC's routines at other addresses.
struct EditorRom {
    Address markAt;  ///< A word of its routines in RAM that no other model's have.
    Address mark;
    int afterStatement;
    int read;
    bool copiesInterrupt = false;
};
constexpr std::array kEditorRoms = {EditorRom{0x5B30, 0x06D8, 0x1821, 0x19AE},         // 128K
                                    EditorRom{0x5B30, 0x06F7, 0x1840, 0x19CD},         // +2
                                    EditorRom{0x5B50, 0x253A, 0x1031, 0x11A5, true},   // +3
                                    EditorRom{0x5B50, 0x26A7, 0x104D, 0x11C1, true}};  // +2A

const EditorRom& editorRomOf(const Memory& memory) {
    const auto isIt = [&](const EditorRom& each) { return memory.word(each.markAt) == each.mark; };
    const auto found = std::ranges::find_if(kEditorRoms, isIt);
    return found == kEditorRoms.end() ? kEditorRoms[0] : *found;
}

bool isAfterStatement(int address) {
    return address == rom::kAfterStatement ||
           std::ranges::count(kEditorRoms, address, &EditorRom::afterStatement) > 0;
}

Address sameWorkIn48(const EditorRom& editor, int address) {
    struct Twin {
        int start;
        int length;
        Address in48;
    };
    for (const Twin twin : {Twin{editor.afterStatement + 0x68, 9, 0x1BD8},  // NEXT-LINE
                            Twin{editor.read, 8, 0x1DF0},                   // READ
                            Twin{editor.read + 0xA5, 19, 0x1EED},           // GO-SUB
                            Twin{editor.read + 0xC1, 16, 0x1F23},           // RETURN
                            Twin{editor.read + 0xD1, 4, 0x1E73}})           // GO-TO-2
        if (address >= twin.start && address < twin.start + twin.length) return twin.in48 + address - twin.start;
    return kWorkspaceOf128.first;
}

}  // namespace

int outermostErrorStack(const Memory& memory) {
    // The editor, its display of the line, and INPUT each catch errors, and keep the ERR SP before theirs just
    // above.
    constexpr std::array kInnerHandlers = {0x107F, 0x117E, 0x213A};
    int slot = memory.word(sys::kErrSp);
    while (std::ranges::count(kInnerHandlers, memory.word(slot)) > 0 && memory.word(slot + 2) > slot)
        slot = memory.word(slot + 2);
    return slot;
}

bool hasStatementReturn(const Memory& memory, int slot) { return isAfterStatement(memory.word(slot - 2)); }

bool hasOperandReturn(const Memory& memory, int slot) {
    constexpr int kBeforeStatementReturn = 0x24;
    return isAfterStatement(memory.word(slot - 4) + kBeforeStatementReturn);
}

int handlerSlot(const Memory& memory) {
    const auto holdsHandler = [&](int slot) {
        return memory.word(slot) == rom::kReport || kWorkspaceOf128.holds(memory.word(slot));
    };
    const int pointedTo = outermostErrorStack(memory);
    if (holdsHandler(pointedTo)) return pointedTo;
    const int ramtop = memory.word(sys::kRamtop);
    for (int slot = ramtop - kGoSubBytes; slot > ramtop - kDeepestStack; --slot)
        if (holdsHandler(slot) && hasStatementReturn(memory, slot)) return slot;
    return pointedTo;
}

int findStackTop(const Memory& memory) {
    constexpr int kLeftByMenu = 4;
    const int ramtop = memory.word(sys::kRamtop);
    for (int top = handlerSlot(memory) + kGoSubBytes; top < ramtop; top += kGoSubBytes)
        if (top >= ramtop - kLeftByMenu && memory.byte(top) == kStackTopMarker) return top;
    return ramtop;
}

std::optional<int> findOnStack(const Machine& machine, Addresses stretch) {
    constexpr int kSurelyUsed = 24;
    const int top = machine.z80.sp;
    const int slot = handlerSlot(machine.memory);
    const int end = Addresses{slot - kDeepestStack, slot}.holds(top) ? slot + 2 : top + kSurelyUsed;
    for (int address = top; address < end; address += 2)
        if (stretch.holds(machine.memory.word(address))) return address;
    return std::nullopt;
}

bool isWithin(const Machine& machine, Addresses stretch) {
    return stretch.holds(machine.z80.pc) || findOnStack(machine, stretch);
}

std::optional<int> findUsrReturn(const Memory& memory, int lowest) {
    const int slot = handlerSlot(memory);
    for (int address = slot - 2; address >= std::max(lowest, slot - kDeepestStack); address -= 2)
        if (memory.word(address) == rom::kStackBc && memory.word(address + 2) == rom::kCalculatorReentry)
            return address;
    return std::nullopt;
}

void leaveRomInterrupt(Machine& machine, bool isInRomOf128) {
    std::uint16_t& counter = machine.z80.pc;
    const EditorRom& editor = editorRomOf(machine.memory);
    constexpr int kCall = kAfterMotor - kAfterKeyboard;
    if (isInRomOf128 && editor.copiesInterrupt && counter >= kAfterMotor &&
        kInterruptRoutine.holds(counter - kCall))
        counter -= kCall;
    if (!isInRomOf128 || editor.copiesInterrupt) leaveInterruptOf48(machine);
    if (machine.spectrum128.runsBasic128 && !editor.copiesInterrupt && leaveInterruptOf128(machine, isInRomOf128))
        isInRomOf128 = true;
    if (isInRomOf128 && counter < kDisplayAddress) counter = sameWorkIn48(editor, counter);
}

}  // namespace inkey::runtime::snapshot
