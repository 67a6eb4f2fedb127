#include "interpreter/tools/debug/edits.hpp"

#include "interpreter/runtime/basic/code.hpp"
#include "interpreter/runtime/io/rows.hpp"
#include "interpreter/runtime/nodes/peek_poke.hpp"
#include "interpreter/tools/debug/breakpoint.hpp"
#include "interpreter/tools/debug/typed_values.hpp"

namespace inkey::debug {
namespace {

using runtime::Machine;

void writeField(Machine& machine, Field field, int value) {
    std::string bytes;
    for (int count = 0; count < field.size; ++count, value >>= 8) bytes += static_cast<char>(value & 0xFF);
    if (machine.machineCode.isRunning()) return machine.memory.write(field.address, bytes);
    const std::shared_ptr<const runtime::Code> code = machine.code;
    const runtime::Place next = (*code)[machine.next].place;
    runtime::writeBlock(machine, field.address, bytes);
    if (machine.code != code && !machine.suspension) machine.next = machine.code->find(next);
}

/// A statement that is part-way through has already found its place in the program, and in its variable.
void refuseIfInUse(const Machine& machine, bool isInProgram, std::string_view name) {
    if (!machine.suspension || machine.machineCode.isRunning()) return;
    const runtime::Location& target = machine.suspension->target;
    const bool isBeingTyped = !target.whole && machine.variables[target.slot].name == name;
    if (isInProgram || isBeingTyped)
        throw UserError("the statement that is waiting is using that: step back first");
}

}  // namespace

std::function<void(Machine&)> editFor(const Machine& machine, std::string_view target,
                                      std::string_view expression) {
    if (const Register* named = registerNamed(target)) {
        if (!machine.machineCode.isRunning()) throw UserError("a register can be set only while machine code runs");
        return [named, value = wholeValueOf(machine, expression, named->highest)](Machine& changed) {
            named->write(changed.z80, value);
        };
    }
    if (const std::optional<Field> field = fieldOf(machine, target)) {
        if (field->address < runtime::kDisplayAddress) throw UserError("that address is in the ROM");
        refuseIfInUse(
            machine,
            field->address >= machine.map.program && field->address < machine.map.program + machine.programBytes,
            {});
        const int value = wholeValueOf(machine, expression, (1 << 8 * field->size) - 1);
        return [field, value](Machine& changed) { writeField(changed, *field, value); };
    }
    syntax::Expression variable = readExpression(machine, target);
    if (!isVariable(variable.op))
        throw UserError("only a variable, an element, PEEK or a system variable can be set");
    if (machine.machineCode.isRunning())
        throw UserError("machine code has the variables in its memory: poke them there, or step out first");
    refuseIfInUse(machine, false, variable.text);
    return [variable = std::move(variable), value = valueOf(machine, expression)](Machine& changed) {
        driver::assign(changed, variable, value);
    };
}

void jumpTo(Machine& machine, runtime::Place place) {
    if (machine.report) {
        runtime::clearLowerScreen(machine);
        machine.memory.setByte(runtime::sys::kErrNr, 0xFF);
        machine.report.reset();
    }
    machine.next = machine.code->find(place);
}

}  // namespace inkey::debug
