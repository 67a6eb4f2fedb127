#include "interpreter/runtime/nodes/peek_poke.hpp"

#include <algorithm>
#include <array>

#include "interpreter/runtime/basic/code.hpp"
#include "interpreter/runtime/basic/warnings.hpp"
#include "interpreter/runtime/io/rows.hpp"
#include "interpreter/runtime/keyboard/keyboard.hpp"
#include "interpreter/runtime/machine_code/calls.hpp"
#include "interpreter/runtime/machine_code/free_rom.hpp"
#include "interpreter/runtime/memory/addresses.hpp"
#include "interpreter/runtime/memory/arguments.hpp"
#include "interpreter/runtime/memory/program_area.hpp"
#include "interpreter/runtime/memory/read_back.hpp"
#include "interpreter/runtime/nodes/destination.hpp"

namespace inkey::runtime {
namespace {

/// A byte of the ROM that programs PEEK to learn which Spectrum they are on.
struct Telltale {
    Address address;
    int on48K;
    int on128K;
};

constexpr std::array kTelltales = {Telltale{75, 191, 110}, Telltale{2899, 165, 159}, Telltale{14446, 255, 221}};

int peekRom(Machine& machine, Address address) {
    const auto telltale = std::ranges::find(kTelltales, address, &Telltale::address);
    const bool is128K = machine.is128K;
    if (telltale != kTelltales.end() && (is128K || !hasGivenRom(machine)))
        return is128K ? telltale->on128K : telltale->on48K;
    if (!hasGivenRom(machine))
        warnOnce(machine, "this address is in the ROM, and inkey's is not the original (--rom takes that)");
    return machine.memory.byte(address);
}

bool isSystemVariable(Address address) { return address >= sys::kKstate && address < kChannelsAddress; }
bool isInWord(Address address, Address word) { return address == word || address == word + 1; }

bool isDestination(Address address) { return isInWord(address, sys::kDest) || isInWord(address, sys::kStrlen); }

int peekSystemVariable(Machine& machine, Address address) {
    if (address == sys::kLastK) poll(machine);
    if (isInWord(address, sys::kFrames)) noteEvent(machine, event::kOther);
    refreshSystemVariables(machine);
    if (machine.machineCode.isRunning()) return machine.memory.byte(address);
    if (isDestination(address)) layOutDestination(machine);
    if (isInWord(address, sys::kDefadd)) return layOutArguments(machine) >> 8 * (address - sys::kDefadd) & 0xFF;
    return machine.memory.byte(address);
}

Index pokeSystemVariable(Machine& machine, Address address, int value) {
    Memory& memory = machine.memory;
    const bool isMirror = isInWord(address, sys::kErrSp) || isInWord(address, sys::kDatadd);
    isMirror ? refreshSystemVariables(machine) : catchUp(machine);
    if (isDestination(address)) layOutDestination(machine);
    memory.setByte(address, value);
    if (isInWord(address, sys::kDefadd)) machine.deadline = 0;
    if (isInWord(address, sys::kErrSp)) machine.map.errorStack = memory.word(sys::kErrSp);
    if (isInWord(address, sys::kDatadd)) setDataAddress(machine, memory.word(sys::kDatadd));
    return address == sys::kNsppc ? takeOrderedJump(machine).value_or(machine.current + 1) : machine.current + 1;
}

// One variable is much quicker to lay out than all of them, and most POKEs change no more than its value.
void pokeLaidOut(Machine& machine, Address address, int value) {
    if (address < errorSlot(machine)) {
        layOutRange(machine, address, 1);
        machine.memory.setByte(address, value);
        if (readBackVariableAt(machine, address)) return;
    }
    writeBlock(machine, address, std::string(1, static_cast<char>(value)));
}

}  // namespace

int peek(Machine& machine, Address address) {
    if (isSystemVariable(address)) return peekSystemVariable(machine, address);
    if (address < kFontAddress) return peekRom(machine, address);
    layOutRange(machine, address, 1);
    return machine.memory.byte(address);
}

Index poke(Machine& machine, Address address, int value) {
    if (isSystemVariable(address)) return pokeSystemVariable(machine, address, value);
    if (isLaidOutOnDemand(machine, address)) {
        pokeLaidOut(machine, address, value);
        return machine.current + 1;
    }
    const bool changes = machine.memory.byte(address) != static_cast<std::uint8_t>(value);
    machine.memory.setByte(address, value);
    noteByteDrawn(machine, address);
    const bool inProgram = address >= machine.map.program && address < variablesAddress(machine);
    if (inProgram && machine.programIsInMemory && changes &&
        !isInRemark(*machine.code, address - machine.map.program))
        reparseProgram(machine);
    return machine.current + 1;
}

std::string readBlock(Machine& machine, Address address, std::size_t length) {
    layOutBasic(machine);
    if (fitsInMemory(machine)) stackReturnFromTape(machine);
    return machine.memory.read(address, length);
}

void writeBlock(Machine& machine, Address address, std::string_view bytes) {
    if (address + bytes.size() <= sys::kKstate) return copyIntoMemory(machine, address, bytes);
    const LaidOut before = layOutBasic(machine);
    copyIntoMemory(machine, address, bytes);
    readBackBasic(machine, before);
    if (machine.map.programHasChanged && !machine.machineCode.isRunning()) reparseProgram(machine);
    // It may have set DEFADD or NSPPC.
    machine.deadline = 0;
}

void loadBlock(Machine& machine, Address address, std::string_view bytes) {
    constexpr int kLoadersStack = 4;
    const auto covers = [&](int first, int last) { return address <= last && address + std::ssize(bytes) > first; };
    const int slot = errorSlot(machine);
    if (!fitsInMemory(machine) || !(covers(sys::kChAdd, sys::kChAdd + 1) || covers(slot - kLoadersStack, slot - 1)))
        return writeBlock(machine, address, bytes);
    beginReturnFromLoad(machine, address, bytes);
}

}  // namespace inkey::runtime
