#include "interpreter/runtime/machine_code/tape_routines.hpp"

#include <algorithm>
#include <utility>

#include "interpreter/runtime/io/rows.hpp"
#include "interpreter/runtime/machine_code/stack.hpp"
#include "interpreter/runtime/state/rom_addresses.hpp"

namespace inkey::runtime {
namespace {

void advance(z80::Registers& registers, std::size_t length) {
    registers.ix = registers.ix + static_cast<int>(length);
    registers.de = registers.de - static_cast<int>(length);
}

void returnWithCarry(Machine& machine, bool carry, bool isBare) {
    machine.z80.af = carry ? z80::kCarry : 0;
    if (isBare)
        returnFromRoutine(machine);
    else
        returnFromTape(machine);
}

}  // namespace

// With no carry, it verifies. A block of the wrong length is loaded as far as it goes, and then fails.
bool loadBytes(Machine& machine) {
    z80::Registers& registers = machine.z80;
    const bool isBare = registers.pc == rom::kLoadBytesBare;
    const z80::Pair af = isBare ? registers.otherAf : registers.af;
    if (!machine.tape || machine.tapePosition == machine.tape->size())
        fail(ReportCode::tapeError, "machine code waits for a block, and the tape has no more");
    const tape::Block& block = (*machine.tape)[machine.tapePosition++];
    bool isGood = block.flag == af.high;
    if (isGood) {
        const std::string_view data = std::string_view(block.data).substr(0, registers.de);
        if ((af.low & z80::kCarry) != 0) copyIntoMemory(machine, registers.ix, data);
        isGood = block.intact && block.data.size() == registers.de &&
                 ((af.low & z80::kCarry) != 0 || machine.memory.read(registers.ix, data.size()) == data);
        advance(registers, data.size());
    }
    returnWithCarry(machine, isGood, isBare);
    return true;
}

// A header is kept until its data comes, so that the two make one file.
bool saveBytes(Machine& machine) {
    MachineCode& machineCode = machine.machineCode;
    z80::Registers& registers = machine.z80;
    tape::Block block{registers.af.high, machine.memory.read(registers.ix, registers.de)};
    advance(registers, registers.de);
    returnWithCarry(machine, true, registers.pc == rom::kSaveBytesBare);
    if (const std::optional<tape::Header> header = readHeader(block)) {
        machineCode.headerToSave = header;
        return true;
    }
    const tape::Header header = std::exchange(machineCode.headerToSave, std::nullopt)
                                    .value_or(tape::Header{tape::Header::Kind::code, "headerless"});
    Suspension saving{.wait = Suspension::Wait::tape,
                      .request = {std::string(tape::trimmedName(header.name)), header.kind}};
    if (header.length != 0) saving.request.toSave.push_back(headerBlock(header));
    saving.request.toSave.push_back(std::move(block));
    machineCode.call->interrupted = std::exchange(machine.suspension, std::move(saving));
    machineCode.call->awaitsTape = true;
    return true;
}

void finishSaving(Machine& machine) {
    CodeCall& call = *machine.machineCode.call;
    const std::optional<std::string> refusal = machine.suspension->request.refusal;
    machine.suspension = std::exchange(call.interrupted, std::nullopt);
    call.awaitsTape = false;
    if (refusal) fail(ReportCode::tapeError, *refusal);
}

bool returnFromLoadBlock(Machine& machine) {
    if ((machine.z80.af.low & z80::kCarry) == 0)
        fail(ReportCode::tapeError, "the tape's next block is not the one that machine code asked for");
    returnFromRoutine(machine);
    return true;
}

bool returnFromTape(Machine& machine) {
    machine.border = machine.memory.byte(sys::kBordcr) >> 3 & 7;
    machine.z80.iff1 = machine.z80.iff2 = true;
    returnFromRoutine(machine);
    return true;
}

}  // namespace inkey::runtime
