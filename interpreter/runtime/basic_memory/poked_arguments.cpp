#include "interpreter/runtime/basic_memory/poked_arguments.hpp"

#include <algorithm>
#include <array>

#include "interpreter/runtime/basic_memory/addresses.hpp"
#include "interpreter/runtime/basic_memory/arguments.hpp"
#include "interpreter/runtime/basic_memory/lay_out.hpp"
#include "interpreter/runtime/nodes/planner.hpp"
#include "interpreter/runtime/nodes/statements.hpp"
#include "interpreter/runtime/peek_poke.hpp"
#include "interpreter/syntax/characters.hpp"
#include "interpreter/syntax/parser.hpp"

namespace inkey::runtime {
namespace {

using syntax::Expression;

/// An argument that the statement names. For one statement it has a variable of its own, which no search finds.
struct StandIn {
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

StandIn makeStandIn(Machine& machine, const std::string& name, int address) {
    const Memory& memory = machine.memory;
    StandIn standIn{machine.variables.declare(name), address};
    Variable& variable = machine.variables[standIn.slot];
    variable.bytes = 1;
    if (!variable.isString()) {
        variable.value = numberAt(memory, address);
        return standIn;
    }
    layOutRange(machine, memory.word(address + 1), memory.word(address + 3));
    variable.text = standIn.text = memory.read(memory.word(address + 1), memory.word(address + 3));
    // As an array, it keeps its length when it is assigned to.
    variable.sizes = {memory.word(address + 3)};
    return standIn;
}

void renameArguments(Machine& machine, Expression& part, std::vector<StandIn>& standIns) {
    for (Expression& operand : part.operands) renameArguments(machine, operand, standIns);
    if (part.op != syntax::Op::variable && part.op != syntax::Op::stringVariable) return;
    const std::optional<int> address = findInList(machine.memory, part.text);
    if (!address) return;
    part.text.insert(0, "@");
    if (std::ranges::find(standIns, *address, &StandIn::address) == standIns.end())
        standIns.push_back(makeStandIn(machine, part.text, *address));
}

/// Puts back what LET has changed.
void writeBack(Machine& machine, const StandIn& standIn) {
    if (!machine.variables[standIn.slot].isString())
        return setNumber(machine.memory, standIn.address, machine.variables[standIn.slot].value);
    const std::string text = machine.variables[standIn.slot].text;
    if (text != standIn.text) writeBlock(machine, machine.memory.word(standIn.address + 1), text);
}

/// The others make variables, or wait with one in hand.
bool canBeRebound(syntax::Command command) {
    using enum syntax::Command;
    constexpr std::array kCommands = {let,    ifThen, print,  lprint, poke,  out,  plot,     draw,
                                      circle, colour, border, goTo,   goSub, beep, randomize};
    return std::ranges::find(kCommands, command) != kCommands.end();
}

}  // namespace

ActionPtr bindToPokedArguments(Machine& machine) {
    const Code& code = *machine.code;
    const BoundStatement& step = code[machine.current];
    if (!canBeRebound(step.command) || code.program().dialect != syntax::Dialect::sinclair) return nullptr;
    syntax::Statement statement =
        std::move(syntax::parseLine(textOfLine(code, machine.current)).statements[step.place.statement - 1]);
    if (needsPlan(code, statement)) return nullptr;
    std::vector<StandIn> standIns;
    for (Expression& operand : statement.operands) renameArguments(machine, operand, standIns);
    for (syntax::Item& item : statement.items)
        for (Expression& operand : item.operands) renameArguments(machine, operand, standIns);
    if (standIns.empty()) return nullptr;

    Binder binder(code, machine.variables, machine.current);
    const bool isLet = statement.command == syntax::Command::let;
    return branchingAction([bound = bindStatement(binder, statement), standIns, isLet](Machine& running) {
        const Index next = bound->run(running, running.current);
        if (!isLet) return next;
        for (const StandIn& standIn : standIns) writeBack(running, standIn);
        return running.current + 1;
    });
}

}  // namespace inkey::runtime
