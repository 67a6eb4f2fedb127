#include "interpreter/runtime/machine_code/compiled.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

#include "interpreter/runtime/basic/storage.hpp"
#include "interpreter/runtime/machine_code/calls.hpp"
#include "interpreter/runtime/memory/arguments.hpp"
#include "interpreter/runtime/memory/read_back.hpp"
#include "interpreter/tape/bytes.hpp"

namespace inkey::runtime {
namespace {

using Form = tape::Compiled::Form;
using SavedKind = tape::SavedVariable::Kind;

std::optional<Index> stepHolding(const std::vector<int>& starts, int address) {
    if (address < starts.front() || address >= starts.back()) return std::nullopt;
    return static_cast<Index>(std::ranges::upper_bound(starts, address) - starts.begin() - 1);
}

Number numberIn(const Memory& memory, Form form, int address, int index) {
    if (form == Form::byte) return Number::small(memory.byte(address + index));
    if (form == Form::unsignedWord) return Number::small(memory.word(address + 2 * index));
    if (form == Form::signedWord) return Number::small(static_cast<std::int16_t>(memory.word(address + 2 * index)));
    return numberAt(memory, address + static_cast<int>(kNumberBytes) * index);
}

/// As a Spectrum keeps a variable.
std::string bytesOfCompiled(const Memory& memory, const tape::Compiled::Variable& variable) {
    const bool isText = variable.name.ends_with('$');
    if (variable.form == Form::descriptor) {
        const int length = memory.word(variable.address + 3);
        const int marks = (memory.byte(variable.address) == 2 ? 0x80 : 0) | (isText ? 0x40 : 0);
        return static_cast<char>(marks | (variable.name[0] & 0x1F)) + tape::wordBytes(length) +
               memory.read(memory.word(variable.address + 1), length);
    }
    const SavedKind kind = isText                   ? SavedKind::characterArray
                           : variable.sizes.empty() ? SavedKind::number
                                                    : SavedKind::numberArray;
    tape::SavedVariable saved{kind, variable.name.substr(0, variable.name.find('(')), variable.sizes};
    const int count = std::accumulate(variable.sizes.begin(), variable.sizes.end(), 1, std::multiplies());
    if (isText) saved.characters = memory.read(variable.address, count);
    for (int at = 0; at < count && !isText; ++at)
        saved.numbers.push_back(numberIn(memory, variable.form, variable.address, at));
    return tape::encodeVariables({saved});
}

void writeCompiled(Memory& memory, const tape::Compiled::Variable& variable, const tape::SavedVariable& saved) {
    if (saved.kind == SavedKind::string) {
        if (saved.characters.size() > tape::Compiled::kSpareBytes)
            throw std::length_error("a compiled program cannot be given a string of more than 255 characters");
        memory.write(variable.spare, saved.characters);
        memory.write(variable.address, '\1' + tape::wordBytes(variable.spare) +
                                           tape::wordBytes(static_cast<int>(saved.characters.size())) +
                                           tape::wordBytes(0));
        return;
    }
    std::string bytes = saved.characters;
    for (const Number value : saved.numbers) std::ranges::copy(value.toBytes(), std::back_inserter(bytes));
    const int shape = 1 + 2 * static_cast<int>(saved.sizes.size());
    const bool isOnHeap = variable.form == Form::descriptor;
    memory.write(isOnHeap ? memory.word(variable.address + 1) + shape : variable.address, bytes);
    if (!isOnHeap) memory.setByte(variable.flag, 1);
}

}  // namespace

void beginCompiled(Machine& machine, std::shared_ptr<const tape::Compiled> compiled) {
    // This is about where its tape would load it.
    const Address address = machine.map.program + 64;
    machine.programIsInMemory = false;
    // It draws most characters itself, so there is no transcript.
    machine.printing.placed = true;
    machine.memory.write(address, compiled->code);
    machine.machineCode.compiled = std::move(compiled);
    beginJump(machine, address);
}

std::optional<Index> compiledStepBeginning(const Machine& machine) {
    const std::vector<int>& starts = machine.machineCode.compiled->stepAddresses;
    const std::optional<Index> step = stepHolding(starts, machine.z80.pc);
    return step && starts[*step] == machine.z80.pc ? step : std::nullopt;
}

// The stack has the GO SUBs, which are calls into the lines, and then any call that the running statement has made.
void followCompiled(Machine& machine) {
    const tape::Compiled& compiled = *machine.machineCode.compiled;
    const std::vector<int>& starts = compiled.stepAddresses;
    const Memory& memory = machine.memory;
    std::optional<Index> current = stepHolding(starts, machine.z80.pc);
    machine.goSubs.clear();
    for (int slot = memory.word(compiled.stackBase) - 2; slot >= machine.z80.sp; slot -= 2) {
        const int back = memory.word(slot);
        const std::optional<Index> caller = stepHolding(starts, back - 1);
        if (!caller) break;
        if (const int called = memory.word(back - 2); called < starts.front() || called > starts.back()) {
            current = current.value_or(*caller);
            break;
        }
        machine.goSubs.push_back(*caller);
    }
    machine.current = current.value_or(machine.current);
}

void readCompiledVariables(Machine& machine) {
    if (!machine.machineCode.compiled) return;
    std::string bytes;
    for (const tape::Compiled::Variable& variable : machine.machineCode.compiled->variables)
        if (variable.flag == 0 || machine.memory.byte(variable.flag) != 0)
            bytes += bytesOfCompiled(machine.memory, variable);
    readBackVariables(machine, bytes);
}

void writeCompiledVariables(Machine& machine) {
    if (!machine.machineCode.compiled) return;
    for (const tape::Compiled::Variable& variable : machine.machineCode.compiled->variables) {
        const std::optional<Slot> slot = machine.variables.find(variable.name.substr(0, variable.name.find(')')));
        if (variable.isVolatile && slot && machine.variables[*slot].exists())
            writeCompiled(machine.memory, variable, toSaved(machine, *slot));
    }
}

}  // namespace inkey::runtime
