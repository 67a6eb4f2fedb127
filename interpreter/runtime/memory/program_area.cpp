#include "interpreter/runtime/memory/program_area.hpp"

#include <algorithm>

#include "interpreter/runtime/basic/code.hpp"
#include "interpreter/runtime/memory/addresses.hpp"
#include "interpreter/syntax/characters.hpp"
#include "interpreter/tape/bytes.hpp"

namespace inkey::runtime {
namespace {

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
    machine.code = std::make_shared<const Code>(program, syntax::grammarOf(program, machine.definitions.suffixes),
                                                std::move(directLine), machine.variables, old.get());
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
    Assignment& last = machine.map.lastAssignment;
    last = {after(last.step()) - 1, last.madeNumber()};
    machine.next = after(machine.current);
    machine.current = machine.next - 1;
    machine.data.item = std::min(machine.data.item, code.data().size());
}

}  // namespace

void replaceProgram(Machine& machine, const syntax::Program& program, std::string directLine) {
    machine.programBytes = storedSize(program);
    const std::size_t end = machine.map.program + machine.programBytes;
    machine.programIsInMemory = program.dialect == syntax::Dialect::sinclair && end < machine.map.stackTop;
    if (machine.programIsInMemory) machine.memory.write(machine.map.program, toMemory(program) + kEndOfArea);
    replaceCode(machine, program, std::move(directLine));
}

void keepStoredLines(Machine& machine, std::string_view bytes) {
    const bool fits = machine.programIsInMemory && machine.map.program + bytes.size() < machine.map.stackTop;
    if (!fits || bytes == programArea(machine)) return;
    // A line whose length is too short runs whole, which the stored bytes would not show.
    if (!toMemory(everyLineOf(bytes)).starts_with(programArea(machine))) return;
    machine.programBytes = bytes.size();
    machine.memory.write(machine.map.program, std::string(bytes) + kEndOfArea);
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

}  // namespace inkey::runtime
