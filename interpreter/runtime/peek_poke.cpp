#include "interpreter/runtime/peek_poke.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "interpreter/runtime/boot.hpp"
#include "interpreter/runtime/code.hpp"
#include "interpreter/runtime/free_memory.hpp"
#include "interpreter/runtime/io/keyboard.hpp"
#include "interpreter/runtime/io/rows.hpp"

namespace inkey::runtime {
namespace {

bool isSystemVariable(Address address) { return address >= sys::kKstate && address < kChannelsAddress; }

void warnOnce(Machine& machine, std::string_view message) {
    auto& given = machine.warningsGiven;
    if (std::find(given.begin(), given.end(), message) != given.end()) return;
    given.emplace_back(message);
    machine.outputs.warnings.push_back({machine.current, given.back()});
}

void warnIfAmongVariables(Machine& machine, Address address) {
    const std::size_t first = kProgramAddress + machine.programBytes;
    if (machine.programIsInMemory && address >= first && address < first + machine.variables.bytes())
        warnOnce(machine, "this address is among the variables, which inkey does not keep in the 64K");
}

void noteIfInDisplay(Machine& machine, Address address) {
    if (address < kDisplayAddress || address >= kPrinterBuffer) return;
    machine.printing.placed = true;
    noteCellDrawn(machine, address < kAttributesAddress ? attributeAddressOf(address) : address);
}

bool isInRemark(const Code& code, std::size_t offset) {
    constexpr std::size_t kLineHeader = 4;
    const std::size_t line = code.lineAtOffset(offset);
    if (line == code.program().lines.size()) return false;
    const BoundStatement& last = code[code.startOfLine(line + 1) - 1];
    return last.command == syntax::Command::rem && offset > code.offsetOfLine(line) + kLineHeader + last.span.begin;
}

int addressInProgram(const Code& code, std::size_t line) {
    return static_cast<int>(kProgramAddress + code.offsetOfLine(std::min(line, code.program().lines.size())));
}

int dataAddress(const Machine& machine) {
    const Code& code = *machine.code;
    if (machine.data.item == 0) return kProgramAddress - 1;
    const DataItem& last = code.data()[machine.data.item - 1];
    return addressInProgram(code, code[last.step].line) + 4 + static_cast<int>(last.span.end);
}

}  // namespace

void refreshSystemVariables(Machine& machine) {
    catchUp(machine);
    Memory& memory = machine.memory;
    const BoundStatement& step = (*machine.code)[machine.current];
    memory.setWord(sys::kPpc, step.place.line);
    memory.setByte(sys::kSubppc, step.place.statement);
    memory.setWord(sys::kNxtlin, addressInProgram(*machine.code, step.line + 1));
    memory.setWord(sys::kDatadd, dataAddress(machine));
    memory.setWord(sys::kErrSp, static_cast<int>(stackPointer(machine)));

    const int variables = static_cast<int>(kProgramAddress + machine.programBytes);
    memory.setWord(sys::kVars, variables);
    memory.setWord(sys::kELine, variables + static_cast<int>(machine.variables.bytes()) + 1);
    for (const Address address : {sys::kWorksp, sys::kStkbot, sys::kStkend})
        memory.setWord(address, static_cast<int>(endOfUsedMemory(machine)));
}

int peek(Machine& machine, Address address) {
    if (address == sys::kLastK) poll(machine);
    if (isSystemVariable(address)) refreshSystemVariables(machine);
    if (address < kFontAddress)
        warnOnce(machine, "this address is in the ROM, which inkey does not have: it reads 0");
    warnIfAmongVariables(machine, address);
    return machine.memory.byte(address);
}

Index poke(Machine& machine, Address address, int value) {
    Memory& memory = machine.memory;
    if (isSystemVariable(address)) catchUp(machine);
    const bool changes = memory.byte(address) != static_cast<std::uint8_t>(value);
    memory.setByte(address, value);

    noteIfInDisplay(machine, address);
    if (address == sys::kNsppc && memory.byte(address) < 0x80) {
        const Place place{memory.word(sys::kNewppc), memory.byte(address)};
        memory.setByte(address, 0xFF);
        return machine.code->find(place);
    }
    warnIfAmongVariables(machine, address);
    const bool inProgram = address >= kProgramAddress && address < kProgramAddress + machine.programBytes;
    // Programs keep data in remarks, and changing a remark changes nothing that runs.
    if (inProgram && machine.programIsInMemory && changes && !isInRemark(*machine.code, address - kProgramAddress))
        reparseProgram(machine);
    return machine.current + 1;
}

void writeBlock(Machine& machine, Address address, std::string_view bytes) {
    catchUp(machine);
    const std::string programBefore = programArea(machine);
    for (const char byte : bytes) {
        machine.memory.setByte(address, byte);
        noteIfInDisplay(machine, address);
        warnIfAmongVariables(machine, address++);
    }
    if (programArea(machine) != programBefore) reparseProgram(machine);
}

// Each gives what the routine happens to leave in the BC register.
int callRoutine(Machine& machine, int address) {
    constexpr int kReset = 0;
    constexpr int kClearScreen = 3435;
    constexpr int kScroll = 3582;
    constexpr int kMemoryInUse = 7962;
    constexpr int kHeldByExpression = 15;  // On the two stacks, in the usual 65536-USR 7962.
    switch (address) {
    case kReset: throw Restart{true};
    case kClearScreen: clearScreen(machine); return 0x1721;
    case kScroll:
        machine.printing.placed = true;
        scrollRows(machine, screen::kRows - 1);
        return 0x0121;
    case kMemoryInUse:
        return static_cast<int>(
            std::clamp<std::int64_t>(Memory::kSize - freeBytes(machine) + kHeldByExpression, 0, 65535));
    default:
        fail(ReportCode::machineCode,
             fmt::format("the program calls machine code at address {}, and inkey does not run machine code",
                         address));
    }
}

}  // namespace inkey::runtime
