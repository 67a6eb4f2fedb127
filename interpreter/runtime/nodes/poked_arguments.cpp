#include "interpreter/runtime/nodes/poked_arguments.hpp"

#include <algorithm>
#include <array>

#include "interpreter/runtime/memory/addresses.hpp"
#include "interpreter/runtime/memory/arguments.hpp"
#include "interpreter/runtime/memory/lay_out.hpp"
#include "interpreter/runtime/nodes/peek_poke.hpp"
#include "interpreter/runtime/nodes/planner.hpp"
#include "interpreter/runtime/nodes/statements.hpp"
#include "interpreter/syntax/characters.hpp"

namespace inkey::runtime {
namespace {

using syntax::Expression;

/// An argument that the statement names. For one statement it has a variable of its own, which no search finds.
struct Argument {
    Slot slot = 0;
    int address = 0;  ///< Of its five bytes in the list.
    std::string text;
};

/// Gives the address of its five bytes.
std::optional<int> findInList(const Memory& memory, const std::string& name) {
    for (int address = memory.word(sys::kDefadd); address < Memory::kSize && memory.byte(address) != ')';) {
        std::string listed(1, static_cast<char>(memory.byte(address++) | 0x60));
        if (memory.byte(address) != syntax::control::kNumber) listed += static_cast<char>(memory.byte(address++));
        if (listed == name) return address + 1;
        address += syntax::kHiddenNumberSize;
        if (memory.byte(address++) != ',') break;
    }
    return std::nullopt;
}

Argument makeArgument(Machine& machine, const std::string& name, int address) {
    const Memory& memory = machine.memory;
    Argument argument{machine.variables.declare(name), address};
    Variable& variable = machine.variables[argument.slot];
    variable.bytes = 1;
    if (!variable.isString()) {
        variable.value = numberAt(memory, address);
        return argument;
    }
    layOutRange(machine, memory.word(address + 1), memory.word(address + 3));
    variable.text = argument.text = memory.read(memory.word(address + 1), memory.word(address + 3));
    // As an array, it keeps its length when it is assigned to.
    variable.sizes = {memory.word(address + 3)};
    return argument;
}

void renameArguments(Machine& machine, Expression& part, std::vector<Argument>& arguments) {
    for (Expression& operand : part.operands) renameArguments(machine, operand, arguments);
    if (part.op != syntax::Op::variable && part.op != syntax::Op::stringVariable) return;
    const std::optional<int> address = findInList(machine.memory, part.text);
    if (!address) return;
    part.text.insert(0, "@");
    if (std::ranges::find(arguments, *address, &Argument::address) == arguments.end())
        arguments.push_back(makeArgument(machine, part.text, *address));
}

/// Puts back what LET has changed.
void writeBack(Machine& machine, const Argument& argument) {
    if (!machine.variables[argument.slot].isString())
        return setNumber(machine.memory, argument.address, machine.variables[argument.slot].value);
    const std::string text = machine.variables[argument.slot].text;
    if (text != argument.text) writeBlock(machine, machine.memory.word(argument.address + 1), text);
}

/// The others make variables, or wait with one in hand.
bool canBeRebound(const Code& code, const syntax::Statement& statement) {
    const syntax::CommandFacts& facts = factsOf(statement.command);
    const bool waits = facts.effect == syntax::Effect::keys || facts.effect == syntax::Effect::files;
    return code.outline().isSinclair() && !waits && !needsPlan(code, statement) &&
           (facts.sets == syntax::Sets::none || statement.command == syntax::Command::let);
}

}  // namespace

Index runCurrent(Machine& machine) {
    const Code& code = *machine.code;
    const Index step = machine.current;
    if (!hasPokedArguments(machine) || !canBeRebound(code, code.statement(step)))
        return code[step].action->run(machine, step);
    syntax::Statement statement = code.statement(step);
    std::vector<Argument> arguments;
    for (Expression& operand : statement.operands) renameArguments(machine, operand, arguments);
    for (syntax::Item& item : statement.items)
        for (Expression& operand : item.operands) renameArguments(machine, operand, arguments);
    if (arguments.empty()) return code[step].action->run(machine, step);

    Binder binder(code, machine.variables, step);
    const Index next = bindStatement(binder, statement)->run(machine, step);
    if (statement.command != syntax::Command::let) return next;
    for (const Argument& argument : arguments) writeBack(machine, argument);
    return machine.current + 1;
}

}  // namespace inkey::runtime
