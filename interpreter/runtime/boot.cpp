#include "interpreter/runtime/boot.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "interpreter/runtime/basic_memory/addresses.hpp"
#include "interpreter/runtime/code.hpp"
#include "interpreter/runtime/free_memory.hpp"
#include "interpreter/runtime/io/channels.hpp"
#include "interpreter/runtime/io/rows.hpp"
#include "interpreter/runtime/machine_code/free_rom_image.hpp"
#include "interpreter/runtime/rom_addresses.hpp"
#include "interpreter/runtime/spectrum128/model.hpp"
#include "interpreter/runtime/storage.hpp"
#include "interpreter/syntax/characters.hpp"
#include "interpreter/tape/bytes.hpp"

namespace inkey::runtime {
namespace {

constexpr int kUdgBytes = syntax::kUdgCount * screen::kCellSize;
constexpr int kBlackOnWhite = 0x38;
constexpr char kEndOfVariables = '\x80';

void setTopOfMemory(Memory& memory) {
    constexpr int kUdgAddress = Memory::kSize - kUdgBytes;
    memory.write(kUdgAddress, memory.read(kFontAddress + ('A' - ' ') * screen::kCellSize, kUdgBytes));
    memory.setWord(sys::kUdg, kUdgAddress);
    memory.setWord(sys::kRamtop, kUdgAddress - 1);
    memory.setWord(sys::kPRamt, Memory::kSize - 1);
    memory.setByte(sys::kRasp, 64);
}

void wipeUpToRamtop(Memory& memory) {
    std::vector<std::pair<Address, int>> kept;
    for (const Address address : {sys::kRamtop, sys::kPRamt, sys::kRasp, sys::kUdg})
        kept.emplace_back(address, memory.word(address));
    const int last = std::max<int>(memory.word(sys::kRamtop), kProgramAddress);
    memory.write(kDisplayAddress, std::string(last + 1 - kDisplayAddress, 0));
    for (const auto& [address, value] : kept) memory.setWord(address, value);
}

void setSystemVariables(Memory& memory) {
    memory.setWord(sys::kChars, kFontAddress - 256);
    memory.setWord(sys::kChans, kChannelsAddress);
    memory.setWord(sys::kProg, kProgramAddress);
    memory.setWord(sys::kMem, sys::kMembot);
    for (const Address address : {sys::kAttrP, sys::kAttrT, sys::kBordcr}) memory.setByte(address, kBlackOnWhite);
    for (const int address : {+sys::kKstate, sys::kKstate + 4, +sys::kErrNr, +sys::kNsppc})
        memory.setByte(address, 0xFF);
    memory.setByte(sys::kRepdel, 35);
    memory.setByte(sys::kRepper, 5);
    memory.setByte(sys::kDfSz, 2);
    memory.setByte(sys::kFlags, 0xC8);  // Running, with the keyboard in L mode.
}

/// Empties the stack, and puts it below RAMTOP.
void placeStack(Machine& machine) {
    machine.map.stackTop = machine.memory.word(sys::kRamtop);
    machine.memory.setByte(machine.map.stackTop, kStackTopMarker);
    machine.goSubs.clear();
    machine.map.errorStack.reset();
}

/// Programs give a line an impossible number so that they cannot be listed, and go on running the lines after it.
syntax::Program everyLineOf(std::string_view bytes) {
    syntax::Program program;
    while (bytes.size() >= kLineHeader) {
        std::string_view text = bytes.substr(kLineHeader, tape::wordAt(bytes, 2));
        const int number = 256 * syntax::byteOf(bytes[0]) + syntax::byteOf(bytes[1]);
        bytes.remove_prefix(kLineHeader + text.size());
        if (text.ends_with(syntax::control::kEnter)) text.remove_suffix(1);
        program.lines.push_back({std::min(number, Place::kDirectLine - 1), std::string(text)});
    }
    return program;
}

void replaceCode(Machine& machine, const syntax::Program& program, std::string directLine) {
    const std::shared_ptr<const Code> old = machine.code;
    machine.code = std::make_shared<const Code>(program, std::move(directLine), machine.variables, old.get());
    const Code& code = *machine.code;
    machine.statementCosts.assign(code.steps().size(), 0);
    machine.deadline = 0;
    machine.map.programHasChanged = false;

    const auto after = [&](Index step) {
        return old && (*old)[step].action ? code.afterStatement((*old)[step].place) : code.lost();
    };
    for (Index& caller : machine.goSubs) caller = after(caller) - 1;
    for (const Slot slot : machine.variables.order())
        if (Loop& loop = machine.variables[slot].loop; loop.isOpen()) loop.body = after(loop.body - 1);
    for (StackedLoop& open : machine.variables.loops()) open.loop.body = after(open.loop.body - 1);
    machine.map.lastAssignment.step = after(machine.map.lastAssignment.step) - 1;
    machine.next = after(machine.current);
    machine.current = machine.next - 1;
    machine.data.item = std::min(machine.data.item, code.data().size());
}

}  // namespace

void restart(Machine& machine, Restart kind) {
    Memory& memory = machine.memory;
    if (kind.fromCold) {
        memory = {};
        if (const Rom* rom = machine.settings.rom ? machine.settings.rom.get() : rearrangedFreeRom())
            std::ranges::copy(*rom, memory.at(0));
        std::copy(machine.settings.font.begin(), machine.settings.font.end(), memory.at(kFontAddress));
        setTopOfMemory(memory);
    } else {
        wipeUpToRamtop(memory);
    }
    setSystemVariables(memory);
    restart128(machine, kind);
    machine.printing = {.lineIsOpen = machine.printing.lineIsOpen, .placed = machine.printing.placed};
    resetStreams(machine);
    machine.border = 7;
    machine.z80 = {};
    machine.machineCode = {.clockReads = machine.machineCode.clockReads};
    machine.map = {};
    placeStack(machine);
    machine.data = {};
    machine.variables.clear();
    replaceProgram(machine, {machine.code ? machine.code->program().dialect : syntax::Dialect::sinclair}, {});
    clearScreen(machine);
}

void replaceProgram(Machine& machine, const syntax::Program& program, std::string directLine) {
    machine.programBytes = storedSize(program);
    const std::size_t end = machine.map.program + machine.programBytes;
    machine.programIsInMemory = program.dialect == syntax::Dialect::sinclair && end < machine.map.stackTop;
    if (machine.programIsInMemory) machine.memory.write(machine.map.program, toMemory(program) + kEndOfVariables);
    replaceCode(machine, program, std::move(directLine));
}

void keepStoredLines(Machine& machine, std::string_view bytes) {
    const bool fits = machine.programIsInMemory && machine.map.program + bytes.size() < machine.map.stackTop;
    if (!fits || bytes == programArea(machine)) return;
    // A line whose length is too short runs whole, which the stored bytes would not show.
    if (!toMemory(everyLineOf(bytes)).starts_with(programArea(machine))) return;
    machine.programBytes = bytes.size();
    machine.memory.write(machine.map.program, std::string(bytes) + kEndOfVariables);
    reparseProgram(machine);
}

void replaceCommand(Machine& machine, std::string directLine) {
    replaceCode(machine, currentProgram(machine), std::move(directLine));
}

bool isInRemark(const Code& code, std::size_t offset) {
    const std::size_t line = code.outline().lineAtOffset(offset);
    if (line == code.program().lines.size()) return false;
    const BoundStatement& last = code[code.startOfLine(line + 1) - 1];
    return last.command == syntax::Command::rem &&
           offset > code.outline().offsetOfLine(line) + kLineHeader + last.span.begin;
}

void reparseProgram(Machine& machine) {
    const Index current = machine.current;
    const std::size_t steps = machine.code->steps().size();
    replaceCode(machine, currentProgram(machine), machine.code->directLine());
    // The ROM reads on from where it is, even if the running line has been given another number.
    if (machine.code->steps().size() != steps) return;
    machine.current = current;
    machine.next = current + 1;
}

std::string programArea(const Machine& machine) {
    return machine.programIsInMemory ? machine.memory.read(machine.map.program, machine.programBytes)
                                     : toMemory(machine.code->program());
}

syntax::Program currentProgram(const Machine& machine) {
    const syntax::Program& loaded = machine.code->program();
    if (!machine.programIsInMemory) return loaded;
    syntax::Program program = everyLineOf(programArea(machine));
    for (std::size_t line = 0; line < std::min(program.lines.size(), loaded.lines.size()); ++line)
        program.lines[line].fileLine = loaded.lines[line].fileLine;
    return program;
}

void clear(Machine& machine, int ramtop) {
    constexpr int kLeastRoom = 50;
    Memory& memory = machine.memory;
    clearVariables(machine);
    clearScreen(machine);
    if (ramtop != 0) {
        const std::size_t used = machine.programIsInMemory ? endOfUsedMemory(machine) : kProgramAddress;
        const int lowest = static_cast<int>(used) + kLeastRoom + 1;
        if (ramtop < lowest || ramtop > memory.word(sys::kPRamt))
            fail(ReportCode::ramtopNoGood, fmt::format("with this program CLEAR takes {} to {}, not {}", lowest,
                                                       memory.word(sys::kPRamt), ramtop));
        memory.setWord(sys::kRamtop, ramtop);
    }
    placeStack(machine);
}

void restoreData(Machine& machine, int lineNumber) {
    const Code& code = *machine.code;
    const Jump jump = code.jumpTo(lineNumber);
    machine.clock.searchLines(jump.cost);
    const auto first = std::partition_point(code.data().begin(), code.data().end(),
                                            [&](const DataItem& item) { return item.step < jump.to; });
    const auto item = static_cast<std::size_t>(first - code.data().begin());
    const auto beforeLine =
        static_cast<Address>(machine.map.program + code.outline().offsetOfLine(code[jump.to].line) - 1);
    machine.data = {item, code[jump.to].scanCost, beforeLine, item};
}

}  // namespace inkey::runtime
