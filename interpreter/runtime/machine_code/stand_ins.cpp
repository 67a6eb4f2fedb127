#include "interpreter/runtime/machine_code/stand_ins.hpp"

#include <algorithm>
#include <array>

#include "interpreter/runtime/basic_memory/arguments.hpp"
#include "interpreter/runtime/integers.hpp"
#include "interpreter/runtime/io/channels.hpp"
#include "interpreter/runtime/io/graphics.hpp"
#include "interpreter/runtime/machine_code/stack.hpp"

namespace inkey::runtime {
namespace {

// SCREEN$ of row C and column B. The free ROM then stacks the string.
void stackScreenCharacter(Machine& machine) {
    constexpr Address kStackCharacterInA = 0x35A9;
    constexpr Address kStackString = 0x2AB2;
    z80::Registers& registers = machine.processor.registers;
    const std::optional<char> found = characterAt(machine, registers.bc.low, registers.bc.high);
    registers.af.high = found.value_or(0);
    registers.bc = 0;
    registers.pc = found ? kStackCharacterInA : kStackString;
}

int popCoordinate(Machine& machine, const char* what) {
    const int top = machine.memory.word(sys::kStkend) - kStackedBytes;
    machine.memory.setWord(sys::kStkend, top);
    return toCoordinate(machine, numberAt(machine.memory, top), what);
}

void stackScreenCharacterFromStack(Machine& machine) {
    z80::Pair& bc = machine.processor.registers.bc;
    bc.high = popCoordinate(machine, "a column");
    bc.low = popCoordinate(machine, "a row");
    stackScreenCharacter(machine);
}

void measureMemoryInUse(Machine& machine) {
    constexpr int kMarginAndCall = 82;
    z80::Registers& registers = machine.processor.registers;
    registers.bc = registers.hl = machine.memory.word(sys::kStkend) + kMarginAndCall - registers.sp;
    returnFromRoutine(machine);
}

void printScreen(Machine& machine) {
    copyScreenToPrinter(machine);
    returnFromRoutine(machine);
}

void printBuffer(Machine& machine) {
    flushPrinter(machine);
    returnFromRoutine(machine);
}

void clearPrinterBuffer(Machine& machine) {
    printBuffer(machine);
    machine.outputs.printer.pop_back();
}

struct StandIn {
    Address address;
    void (*routine)(Machine&);
};

constexpr std::array kStandIns = {
    StandIn{0x0EAC, printScreen},                    // COPY
    StandIn{0x0ECD, printBuffer},                    // COPY-BUFF
    StandIn{0x0EDF, clearPrinterBuffer},             // CLEAR-PRB
    StandIn{0x1F1A, measureMemoryInUse},             // FREE-MEM
    StandIn{0x2535, stackScreenCharacterFromStack},  // S-SCRN$-S
    StandIn{0x2538, stackScreenCharacter},
};

}  // namespace

bool standInForRoutine(Machine& machine) {
    const auto found = std::ranges::find(kStandIns, machine.processor.registers.pc, &StandIn::address);
    if (found == kStandIns.end()) return false;
    found->routine(machine);
    return true;
}

}  // namespace inkey::runtime
