#include "interpreter/runtime/nodes/destination.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "interpreter/program/uses.hpp"
#include "interpreter/runtime/memory/addresses.hpp"
#include "interpreter/runtime/nodes/targets.hpp"

namespace inkey::runtime {
namespace {

using syntax::Expression;

/// DIM and LOAD make their arrays in another way.
const Expression* lastTarget(const syntax::Statement& statement) {
    const std::vector<const Expression*> targets = program::targetsOf(statement);
    const bool makesArray = statement.command == syntax::Command::dim || statement.command == syntax::Command::load;
    return targets.empty() || makesArray ? nullptr : targets.back();
}

/// Whether its subscripts can be worked out a second time with no effect.
bool canBeFoundAgain(const Expression& target) {
    using enum syntax::Op;
    constexpr std::array kHarmless = {numberLiteral, variable, element,  stringVariable, slice,  range, omitted,
                                      brackets,      add,      subtract, multiply,       divide, len,   integer};
    return !hasPart(target, [&](const Expression& part) { return std::ranges::count(kHarmless, part.op) == 0; });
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

}  // namespace

// The ROM leaves DEST at a string's first character, at the byte before a number, and at a new variable's name.
void layOutDestination(Machine& machine) {
    const Code& code = *machine.code;
    if (machine.machineCode.isRunning() || !fitsInMemory(machine)) return;
    Assignment last = std::exchange(machine.map.lastAssignment, {code.end()});
    if (lastTarget(code.statement(machine.current))) last = {machine.current};
    const Expression* target = lastTarget(code.statement(last.step()));
    const auto location =
        target && canBeFoundAgain(*target) ? findAgain(machine, last.step(), *target) : std::nullopt;
    if (!location) return;
    const Variable& variable = machine.variables[location->slot];
    machine.memory.setWord(sys::kDest, variable.exists() && !last.madeNumber()
                                           ? addressOfValue(machine, *location) - (variable.isString() ? 0 : 1)
                                           : addressInLine(machine, last.step(), target->span.begin));
    if (variable.isString()) machine.memory.setWord(sys::kStrlen, static_cast<int>(location->length));
}

}  // namespace inkey::runtime
