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

constexpr Stretch kInterruptRoutine{rom::kInterrupt, 0x0052};
constexpr Address kAfterKeyboard = 0x004D;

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
    constexpr Stretch kKeypadCalls{0x3879, 0x387C};
    z80::Registers& registers = machine.z80;
    if (registers.pc >= kDisplayAddress) return;
    if (kInterruptRoutine.holds(registers.pc)) return returnFromInterrupt(machine, pairsPushedAt(registers.pc));
    const std::optional<int> found = findOnStack(machine, {kAfterKeyboard});
    if (registers.iff1 || !found || *found > registers.sp + kDeepestScan) return;
    if (kKeypadCalls.holds(machine.memory.word(*found - 4))) registers.ix = machine.memory.word(*found - 2);
    registers.sp = *found + 2;
    returnFromInterrupt(machine, pairsPushedAt(kAfterKeyboard));
}

/// It saves HL, and calls the 48K's. Gives whether it was at work.
bool leaveInterruptOf128(Machine& machine, bool isInRomOf128) {
    constexpr Stretch kRoutine{rom::kInterrupt, 0x0049};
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

Address sameWorkIn48(int address) {
    struct Twin {
        Stretch in128;
        Address in48;
    };
    constexpr std::array kTwins = {
        Twin{{0x1889, 0x1891}, 0x1BD8},  // NEXT-LINE
        Twin{{0x19AE, 0x19B5}, 0x1DF0},  // READ
        Twin{{0x1A53, 0x1A65}, 0x1EED},  // GO-SUB
        Twin{{0x1A6F, 0x1A7E}, 0x1F23},  // RETURN
        Twin{{0x1A7F, 0x1A82}, 0x1E73},  // GO-TO-2
    };
    for (const Twin& twin : kTwins)
        if (twin.in128.holds(address)) return twin.in48 + address - twin.in128.first;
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

bool hasStatementReturn(const Memory& memory, int slot) {
    constexpr std::array<int, 3> kIn48And128AndPlus2 = {rom::kAfterStatement, 0x1821, 0x1840};
    return std::ranges::count(kIn48And128AndPlus2, memory.word(slot - 2)) > 0;
}

int handlerSlot(const Memory& memory) {
    const auto holdsHandler = [&](int slot) {
        return memory.word(slot) == rom::kReport || kWorkspaceOf128.holds(memory.word(slot));
    };
    const int pointedTo = outermostErrorStack(memory);
    if (holdsHandler(pointedTo)) return pointedTo;
    const int ramtop = memory.word(sys::kRamtop);
    for (int slot = ramtop - kGoSubBytes; slot > ramtop - kDeepestStack; slot -= kGoSubBytes)
        if (holdsHandler(slot) && hasStatementReturn(memory, slot)) return slot;
    return pointedTo;
}

std::optional<int> findOnStack(const Machine& machine, Stretch stretch) {
    constexpr int kSurelyUsed = 24;
    const int top = machine.z80.sp;
    const int slot = handlerSlot(machine.memory);
    const int end = Stretch{slot - kDeepestStack, slot}.holds(top) ? slot + 2 : top + kSurelyUsed;
    for (int address = top; address < end; address += 2)
        if (stretch.holds(machine.memory.word(address))) return address;
    return std::nullopt;
}

bool isWithin(const Machine& machine, Stretch stretch) {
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
    if (!isInRomOf128) leaveInterruptOf48(machine);
    if (machine.spectrum128.runsBasic128 && leaveInterruptOf128(machine, isInRomOf128)) isInRomOf128 = true;
    if (isInRomOf128 && counter < kDisplayAddress) counter = sameWorkIn48(counter);
}

}  // namespace inkey::runtime::snapshot
