#include "interpreter/runtime/basic_memory/watching.hpp"

#include <algorithm>
#include <array>

#include "interpreter/runtime/basic_memory/addresses.hpp"
#include "interpreter/runtime/basic_memory/poked_arguments.hpp"
#include "interpreter/runtime/nodes/targets.hpp"
#include "interpreter/syntax/keyword.hpp"
#include "interpreter/syntax/parser.hpp"

namespace inkey::runtime {
namespace {

using syntax::Command;
using syntax::Expression;
using syntax::Op;

bool assigns(Command command) {
    using enum Command;
    return command == let || command == forLoop || command == next || command == read || command == input;
}

void noteJump(Machine& machine, Command command, Index from, Index to) {
    using enum Command;
    const bool goesBack = command == returnFromSub || (command == next && to != from + 1);
    if (goesBack || command == goTo || command == goSub || command == run)
        machine.memory.setWord(sys::kNewppc, (*machine.code)[goesBack ? to - 1 : to].place.line);
    // Each of these sets ERR SP afresh as it moves the stack.
    if (command == goSub || command == returnFromSub || command == run || command == clear)
        machine.map.errorStack.reset();
}

const Expression* lastTarget(const syntax::Statement& statement) {
    using Kind = syntax::Item::Kind;
    if (statement.command == Command::read) return &statement.operands.back();
    if (statement.command != Command::input) return assigns(statement.command) ? &statement.operands[0] : nullptr;
    const Expression* target = nullptr;
    for (const syntax::Item& item : statement.items)
        if (item.kind == Kind::input || item.kind == Kind::inputLine) target = &item.operands[0];
    return target;
}

/// Whether its subscripts can be worked out a second time with no effect.
bool canBeFoundAgain(const Expression& target) {
    using enum Op;
    constexpr std::array kHarmless = {numberLiteral, variable, element,  stringVariable, slice,  range, omitted,
                                      brackets,      add,      subtract, multiply,       divide, len,   integer};
    bool isHarmless = true;
    forEachExpression(target, [&](const Expression& part) {
        isHarmless = isHarmless && std::ranges::find(kHarmless, part.op) != kHarmless.end();
    });
    return isHarmless;
}

std::optional<Location> findAgain(Machine& machine, Index step, const Expression& target) {
    const Clock clock = machine.clock;
    std::optional<Location> location;
    try {
        location =
            bindTarget(Binder(*machine.code, machine.variables, step).knownNamesOnly(), target)->locate(machine);
    } catch (const Report&) {
        location.reset();
    } catch (const number::Error&) {
        location.reset();
    }
    machine.clock = clock;
    return location;
}

/// The ROM leaves DEST at the name, in the statement's own text, of a number that it has had to make.
void noteNewVariable(Machine& machine, Index step) {
    const Variable& made = machine.variables[machine.variables.order().back()];
    if (made.isString() || !fitsInMemory(machine)) return;
    const syntax::ParsedLine line = syntax::parseLine(textOfLine(*machine.code, step));
    const Expression* target = lastTarget(line.statements[(*machine.code)[step].place.statement - 1]);
    if (!target || storedName(*target) != made.name) return;
    machine.memory.setWord(sys::kDest, addressInLine(machine, step, target->span.begin));
    machine.map.lastAssignment.reset();
}

}  // namespace

bool needsWatching(std::string_view line) {
    constexpr std::array<std::string_view, 7> kAddresses = {"23563", "23564", "23618", "23619",
                                                            "23629", "23630", "23666"};
    for (std::size_t at = 0; (at = line.find(static_cast<char>(syntax::Keyword::usr), at)) != line.npos;)
        if (!line.substr(++at).starts_with('"')) return true;
    if (line.find("23") == line.npos) return false;
    return std::ranges::any_of(kAddresses, [&](std::string_view digits) { return line.find(digits) != line.npos; });
}

Index runWatched(Machine& machine) {
    const Index index = machine.current;
    const BoundStatement& step = (*machine.code)[index];
    if (assigns(step.command)) machine.map.lastAssignment = step.place;
    const ActionPtr rebound = hasPokedArguments(machine) ? bindToPokedArguments(machine) : nullptr;
    const std::size_t variablesBefore = machine.variables.order().size();
    const Index next = (rebound ? rebound.get() : step.action)->run(machine, machine.current);
    if (!machine.suspension) noteJump(machine, step.command, index, next);
    if (assigns(step.command) && machine.variables.order().size() > variablesBefore)
        noteNewVariable(machine, index);
    return next;
}

// The ROM leaves DEST at a string's first character, at the byte before a number, and at a new variable's name.
void layOutDestination(Machine& machine) {
    const Code& code = *machine.code;
    if (!machine.map.lastAssignment || machine.machineCode.isRunning() || !fitsInMemory(machine)) return;
    const Place place = *machine.map.lastAssignment;
    const Index after = code.afterStatement(place);
    if (after == code.lost()) return;
    const syntax::ParsedLine line = syntax::parseLine(textOfLine(code, after - 1));
    const Expression* target = lastTarget(line.statements[place.statement - 1]);
    const auto location =
        target && canBeFoundAgain(*target) ? findAgain(machine, after - 1, *target) : std::nullopt;
    if (!location) return;
    const Variable& variable = machine.variables[location->slot];
    machine.memory.setWord(sys::kDest, variable.exists()
                                           ? addressOfValue(machine, *location) - (variable.isString() ? 0 : 1)
                                           : addressInLine(machine, after - 1, target->span.begin));
    if (variable.isString()) machine.memory.setWord(sys::kStrlen, static_cast<int>(location->length));
}

}  // namespace inkey::runtime
