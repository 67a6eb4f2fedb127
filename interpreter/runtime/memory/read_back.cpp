#include "interpreter/runtime/memory/read_back.hpp"

#include <algorithm>
#include <utility>

#include "interpreter/runtime/basic/code.hpp"
#include "interpreter/runtime/basic/storage.hpp"
#include "interpreter/runtime/memory/addresses.hpp"
#include "interpreter/runtime/memory/program_area.hpp"
#include "interpreter/runtime/state/rom_addresses.hpp"

namespace inkey::runtime {
namespace {

bool changesOnlyRemarks(const Code& code, const std::string& before, const std::string& after) {
    if (before.size() != after.size()) return false;
    for (std::size_t offset = 0; offset < before.size(); ++offset)
        if (before[offset] != after[offset] && !isInRemark(code, offset)) return false;
    return true;
}

void readBackProgram(Machine& machine, const std::string& before) {
    MemoryMap& map = machine.map;
    map.program = machine.memory.word(sys::kProg);
    machine.programBytes = machine.memory.word(sys::kVars) - map.program;
    const std::string after = programArea(machine);
    if (after != before && !changesOnlyRemarks(*machine.code, before, after)) map.programHasChanged = true;
}

/// Changes what a variable holds and nothing else about it, which leaves every cost as it was.
bool updateInPlace(Machine& machine, Slot slot, const tape::SavedVariable& saved) {
    tape::SavedVariable old = toSaved(machine, slot);
    if (old == saved) return true;
    if (old.characters.size() != saved.characters.size()) return false;
    if (saved.kind != tape::SavedVariable::Kind::loop) old.numbers = saved.numbers;
    old.characters = saved.characters;
    if (old != saved) return false;
    Variable& variable = machine.variables[slot];
    if (variable.isString())
        variable.text = saved.characters;
    else if (variable.isArray())
        variable.elements = saved.numbers;
    else
        variable.value = saved.numbers[0];
    return true;
}

/// Reads GO SUBs up from this address to their end marker, which must be at RAMTOP or where it was before.
bool adoptGoSubs(Machine& machine, int address) {
    const Memory& memory = machine.memory;
    // Where ERR SP has been moved, a place that no GO SUB leaves shows that these bytes are something else.
    const bool hasMoved = address != errorSlot(machine) + 2;
    std::vector<Index> goSubs;
    for (; address + 1 < Memory::kSize; address += kGoSubBytes) {
        if (memory.byte(address + 1) == kStackTopMarker || address + 1 == machine.map.stackTop) break;
        if (hasMoved && memory.byte(address + 2) <= 1) return false;
        goSubs.push_back(callerAt(machine, address));
    }
    if (address + 1 != machine.map.stackTop && address + 1 != memory.word(sys::kRamtop)) return false;
    machine.map.stackTop = address + 1;
    machine.goSubs.assign(goSubs.rbegin(), goSubs.rend());
    return true;
}

void readBackErrorHandler(Machine& machine) {
    const auto unless = [](int value, int usual) {
        return value == usual ? std::nullopt : std::optional<Address>(value);
    };
    MemoryMap& map = machine.map;
    map.errorStack = unless(machine.memory.word(sys::kErrSp), errorSlot(machine));
    // Code that has moved ERR SP may have used the old slot for anything.
    if (!map.errorStack) map.errorHandler = unless(machine.memory.word(errorSlot(machine)), rom::kReport);
}

}  // namespace

void readBackVariables(Machine& machine, std::string_view bytes) {
    const std::vector<tape::SavedVariable> found = tape::decodeVariables(bytes);
    const auto update = [&](Slot slot, const auto& saved) { return updateInPlace(machine, slot, saved); };
    const std::vector<Slot>& order = machine.variables.order();
    if (found.size() != order.size() || !std::equal(order.begin(), order.end(), found.begin(), update)) {
        // They are in the 64K already, so they take no time and need no more room.
        const Clock clock = machine.clock;
        const bool isLimited = std::exchange(machine.settings.limitTo48K, false);
        clearVariables(machine);
        for (const tape::SavedVariable& saved : found) restore(machine, saved);
        machine.settings.limitTo48K = isLimited;
        machine.clock = clock;
    }
    machine.map.strayBytes = bytes;
}

void readBackBasic(Machine& machine, const LaidOut& before) {
    if (!before.isWhole) return;
    const Memory& memory = machine.memory;
    const int variables = memory.word(sys::kVars);
    const int command = memory.word(sys::kELine);
    if (const int program = memory.word(sys::kProg);
        program >= kPrinterBuffer && program <= variables && variables < command) {
        readBackProgram(machine, before.program);
        if (const std::string bytes = memory.read(variables, command - 1 - variables); bytes != before.variables)
            readBackVariables(machine, bytes);
    }
    if (memory.word(sys::kDatadd) != before.dataAddress) setDataAddress(machine, memory.word(sys::kDatadd));

    const int slot = errorSlot(machine);
    if (memory.word(sys::kErrSp) == slot && memory.read(slot + 2, before.goSubs.size()) == before.goSubs)
        readBackErrorHandler(machine);
    else
        readBackStack(machine);
}

bool readBackVariableAt(Machine& machine, int address) {
    int start = variablesAddress(machine);
    for (const Slot slot : machine.variables.order()) {
        const int size = static_cast<int>(machine.variables[slot].bytes);
        if (address >= (start += size)) continue;
        const std::string bytes = machine.memory.read(start - size, size);
        std::string_view unread = bytes;
        const std::vector<tape::SavedVariable> found = tape::decodeVariables(unread);
        return found.size() == 1 && updateInPlace(machine, slot, found[0]);
    }
    return false;
}

void readBackStack(Machine& machine) {
    adoptGoSubs(machine, machine.memory.word(sys::kErrSp) + 2);
    readBackErrorHandler(machine);
}

void followProgramChange(Machine& machine) {
    if (!machine.map.programHasChanged) return;
    const std::shared_ptr<const Code> old = machine.code;
    const Index next = machine.next;
    const bool hasJumped = next != machine.current + 1;
    const DataPointer data = machine.data;
    reparseProgram(machine);
    if (hasJumped)
        machine.next = (*old)[next].action ? machine.code->find((*old)[next].place) : machine.code->end();
    if (data.isAtAddress()) setDataAddress(machine, data.address);
}

// Loops and GO SUBs name statements, so they are read again once the program is known.
void adoptBasic(Machine& machine) {
    machine.programIsInMemory = true;
    readBackBasic(machine, LaidOut::unknown());
    reparseProgram(machine);
    readBackBasic(machine, LaidOut::unknown());
    machine.map.programHasChanged = false;
}

}  // namespace inkey::runtime
