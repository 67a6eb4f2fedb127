#include "interpreter/runtime/machine_code/missing_routines.hpp"

#include "interpreter/runtime/basic/integers.hpp"
#include "interpreter/runtime/io/channels.hpp"
#include "interpreter/runtime/io/graphics.hpp"
#include "interpreter/runtime/machine_code/stack.hpp"
#include "interpreter/runtime/memory/arguments.hpp"

namespace inkey::runtime {

// SCREEN$ of row C and column B. The free ROM then stacks the string.
bool stackScreenCharacter(Machine& machine) {
    constexpr Address kStackCharacterInA = 0x35A9;
    constexpr Address kStackString = 0x2AB2;
    z80::Registers& registers = machine.z80;
    const std::optional<char> found = characterAt(machine, registers.bc.low, registers.bc.high);
    registers.af.high = found.value_or(0);
    registers.bc = 0;
    registers.pc = found ? kStackCharacterInA : kStackString;
    return true;
}

bool stackScreenCharacterFromStack(Machine& machine) {
    z80::Pair& bc = machine.z80.bc;
    bc.high = toCoordinate(machine, takeStacked(machine.memory), "a column");
    bc.low = toCoordinate(machine, takeStacked(machine.memory), "a row");
    return stackScreenCharacter(machine);
}

bool measureMemoryInUse(Machine& machine) {
    constexpr int kMarginAndCall = 82;
    z80::Registers& registers = machine.z80;
    registers.bc = registers.hl = machine.memory.word(sys::kStkend) + kMarginAndCall - registers.sp;
    returnFromRoutine(machine);
    return true;
}

bool printScreen(Machine& machine) {
    copyScreenToPrinter(machine);
    returnFromRoutine(machine);
    return true;
}

bool printBuffer(Machine& machine) {
    flushPrinter(machine);
    returnFromRoutine(machine);
    return true;
}

bool clearPrinterBuffer(Machine& machine) {
    printBuffer(machine);
    machine.outputs.printer.pop_back();
    return true;
}

}  // namespace inkey::runtime
