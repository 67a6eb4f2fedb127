#include "interpreter/runtime/memory/lay_out.hpp"

#include <algorithm>

#include "interpreter/runtime/basic/code.hpp"
#include "interpreter/runtime/basic/storage.hpp"
#include "interpreter/runtime/keyboard/keyboard.hpp"
#include "interpreter/runtime/memory/addresses.hpp"
#include "interpreter/runtime/memory/program_area.hpp"
#include "interpreter/runtime/state/rom_addresses.hpp"
#include "interpreter/syntax/characters.hpp"
#include "interpreter/syntax/keyword.hpp"
#include "interpreter/tape/bytes.hpp"

namespace inkey::runtime {
namespace {

/// Those that have a byte from `first` up to `end`.
void layOutVariables(Machine& machine, int first, int end) {
    int address = variablesAddress(machine);
    for (const Slot slot : machine.variables.order()) {
        if (address >= end) return;
        const int next = address + static_cast<int>(machine.variables[slot].bytes);
        if (next > first) machine.memory.write(address, tape::encodeVariables({toSaved(machine, slot)}));
        address = next;
    }
    const std::string& command = machine.code->directLine();
    const std::string run(1, static_cast<char>(syntax::Keyword::run));
    machine.memory.write(address, machine.map.strayBytes + kEndOfArea + (command.empty() ? run : command) +
                                      syntax::control::kEnter + kEndOfArea);
}

/// The GO SUB stack, innermost first. The two bytes that mark its end are left to CLEAR, since programs POKE there.
std::string encodeGoSubs(const Machine& machine) {
    std::string bytes;
    for (auto caller = machine.goSubs.rbegin(); caller != machine.goSubs.rend(); ++caller) {
        const int address = errorSlot(machine) + 2 + static_cast<int>(bytes.size());
        const Place place = (*machine.code)[*caller].place;
        // What a program has POKEd stays as it is, even half-way to the place that it means. Statement 0 fits
        // any line, so leftovers could pass for it.
        const bool isInPlace = machine.memory.byte(address + 2) != 0 && callerAt(machine, address) == *caller;
        bytes += isInPlace ? machine.memory.read(address, kGoSubBytes)
                           : tape::wordBytes(place.line) + static_cast<char>(place.statement + 1);
    }
    return bytes;
}

std::string layOutStack(Machine& machine) {
    std::string goSubs = encodeGoSubs(machine);
    // POKE 23613,PEEK 23730-5 points ERR SP at this word, so that an error goes on to the next statement.
    machine.memory.setWord(errorSlot(machine) - 2, rom::kAfterStatement);
    machine.memory.setWord(errorSlot(machine), machine.map.errorHandler.value_or(rom::kReport));
    machine.memory.write(errorSlot(machine) + 2, goSubs);
    return goSubs;
}

bool overlaps(int address, int length, int first, int end) { return address < end && address + length > first; }

}  // namespace

void refreshSystemVariables(Machine& machine) {
    catchUp(machine);
    if (machine.machineCode.isRunning()) return;
    Memory& memory = machine.memory;
    const Code& code = *machine.code;
    const BoundStatement& step = code[machine.current];
    const std::size_t nextLine = std::min<std::size_t>(step.line + 1, code.program().lines.size());
    memory.setWord(sys::kPpc, step.place.line);
    memory.setByte(sys::kSubppc, step.place.statement);
    memory.setWord(sys::kNxtlin, static_cast<int>(machine.map.program + code.outline().offsetOfLine(nextLine)));
    memory.setWord(sys::kChAdd, addressInLine(machine, machine.current, step.span.end));
    memory.setWord(sys::kDatadd, dataAddress(machine));
    memory.setWord(sys::kErrSp, machine.map.errorStack.value_or(errorSlot(machine)));
    memory.setWord(sys::kVars, variablesAddress(machine));
    memory.setWord(sys::kELine, commandAddress(machine));
    for (const Address address : {sys::kWorksp, sys::kStkbot, sys::kStkend})
        memory.setWord(address, workspaceAddress(machine));
}

LaidOut layOutBasic(Machine& machine) {
    refreshSystemVariables(machine);
    if (machine.machineCode.isRunning() || !fitsInMemory(machine)) return {};
    Memory& memory = machine.memory;
    memory.setWord(sys::kProg, machine.map.program);
    layOutVariables(machine, 0, Memory::kSize);
    return {.isWhole = true,
            .program = programArea(machine),
            .variables =
                memory.read(variablesAddress(machine), commandAddress(machine) - variablesAddress(machine) - 1),
            .goSubs = layOutStack(machine),
            .nextCharacter = static_cast<Address>(memory.word(sys::kChAdd)),
            .dataAddress = static_cast<Address>(memory.word(sys::kDatadd))};
}

void layOutRange(Machine& machine, int address, int length) {
    if (address + length <= variablesAddress(machine) || machine.machineCode.isRunning()) return;
    const bool hasVariables = address < workspaceAddress(machine);
    const bool hasStack = overlaps(address, length, errorSlot(machine), machine.map.stackTop - 1);
    if (!(hasVariables || hasStack) || !fitsInMemory(machine)) return;
    if (hasVariables) layOutVariables(machine, address, address + length);
    if (hasStack) layOutStack(machine);
}

bool isLaidOutOnDemand(const Machine& machine, int address) {
    if (address < variablesAddress(machine) || address >= machine.map.stackTop - 1) return false;
    return (address >= errorSlot(machine) || address < workspaceAddress(machine)) && fitsInMemory(machine);
}

}  // namespace inkey::runtime
