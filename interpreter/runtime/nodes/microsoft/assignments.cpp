// SWAP, and assignment to MID$.
#include <algorithm>

#include "interpreter/runtime/basic/integers.hpp"
#include "interpreter/runtime/basic/storage.hpp"
#include "interpreter/runtime/nodes/microsoft/expressions.hpp"
#include "interpreter/runtime/nodes/microsoft/statements.hpp"
#include "interpreter/runtime/nodes/targets.hpp"
#include "interpreter/runtime/state/costs.hpp"

namespace inkey::runtime::microsoft {
namespace {

/// A simple string is located only once it exists, but any variable of this dialect can be read.
TargetPtr bindPlace(Binder& binder, syntax::Expression target) {
    if (target.operands.empty()) target.op = syntax::Op::variableOrBlank;
    return bindTarget(binder, target);
}

Value valueAt(const Machine& machine, const Location& location) {
    const Variable& variable = machine.variables[location.slot];
    if (variable.isString()) return location.whole ? variable.text : variable.strings[location.offset];
    if (!location.whole) return variable.elements[location.offset];
    return variable.value == kUnset ? Number() : variable.value;
}

}  // namespace

ActionPtr bindSwap(Binder& binder, const syntax::Statement& statement) {
    binder.charge(2 * cost::kLet);
    return action([first = bindPlace(binder, statement.operands[0]),
                   second = bindPlace(binder, statement.operands[1])](Machine& machine) {
        const Location here = first->locate(machine);
        const Location there = second->locate(machine);
        const Value moved = valueAt(machine, here);
        store(machine, here, valueAt(machine, there));
        store(machine, there, moved);
    });
}

// The string keeps its length, so only as much is replaced as it has room for.
ActionPtr bindOverwrite(Binder& binder, const syntax::Statement& statement) {
    binder.charge(cost::kLet + cost::kSlice);
    const auto& parts = statement.operands;
    return action([target = bindPlace(binder, parts[0]), start = binder.number(parts[1]),
                   length = parts.size() > 3 ? binder.number(parts[2]) : nullptr,
                   replacement = binder.string(parts.back())](Machine& machine) {
        const Location location = target->locate(machine);
        auto text = std::get<std::string>(valueAt(machine, location));
        if (text.empty()) fail(ReportCode::invalidArgument, "MID$ has nothing to replace, as the string is empty");
        const std::size_t from =
            toInteger(machine, start->evaluate(machine), 1, static_cast<int>(text.size()), "MID$'s start") - 1;
        const std::size_t most = length ? toWord(machine, length->evaluate(machine), "a length") : text.size();
        std::string scratch;
        replacement->evaluate(machine, scratch).copy(&text[from], std::min(most, text.size() - from));
        store(machine, location, std::string_view(text));
    });
}

void storeRead(Machine& machine, const Location& location, Number value) {
    const bool isInteger = machine.variables[location.slot].name.find('%') != std::string::npos;
    store(machine, location, isInteger ? Number::small(toSixteenBits(value)) : value);
}

}  // namespace inkey::runtime::microsoft
