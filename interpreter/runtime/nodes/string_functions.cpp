#include <array>
#include <cmath>

#include "interpreter/runtime/basic/integers.hpp"
#include "interpreter/runtime/io/channels.hpp"
#include "interpreter/runtime/io/graphics.hpp"
#include "interpreter/runtime/io/printing.hpp"
#include "interpreter/runtime/keyboard/keyboard.hpp"
#include "interpreter/runtime/memory/addresses.hpp"
#include "interpreter/runtime/nodes/functions.hpp"
#include "interpreter/runtime/nodes/microsoft/expressions.hpp"
#include "interpreter/runtime/nodes/stacking.hpp"
#include "interpreter/runtime/state/costs.hpp"

namespace inkey::runtime {
namespace {

using syntax::Expression;
using syntax::Op;

constexpr std::array<char, 256> kEveryCharacter = [] {
    std::array<char, 256> characters{};
    for (std::size_t code = 0; code < characters.size(); ++code) characters[code] = static_cast<char>(code);
    return characters;
}();

template <typename Code>
std::string_view characterOrNothing(const std::optional<Code>& code) {
    return code ? characterString(*code) : std::string_view();
}

StringPtr bindChr(Binder& binder, const Expression& call) {
    binder.charge(cost::kChr);
    return stringNode([code = bindNumber(binder, call.operands[0])](Machine& machine, std::string&) {
        const int byte = toByte(machine, code->evaluate(machine), "CHR$'s code");
        addToWorkspace(machine, 1);
        return characterString(byte);
    });
}

StringPtr bindStr(Binder& binder, const Expression& call) {
    binder.charge(cost::kStr);
    return stringNode([value = bindNumber(binder, call.operands[0])](Machine& machine, std::string& scratch) {
        const Number number = value->evaluate(machine);
        scratch = formatNumber(machine, number);
        addToWorkspace(machine, scratch.size() + 1);
        // The ROM forgets to take a fraction's whole part, which is zero, off the stack.
        if (!number.isSmall() && std::abs(number.toDouble()) < 1) leaveStray(machine, {});
        machine.clock.now += scratch.size() * cost::kStrCharacter;
        reselectChannel(machine);
        return std::string_view(scratch);
    });
}

StringPtr bindInkey(Binder& binder) {
    binder.charge(cost::kInkey);
    return stringNode([](Machine& machine, std::string&) { return characterOrNothing(pollKey(machine)); });
}

/// The ROM puts the result on its stack twice. The first copy of an empty one points at the cell.
std::string_view readScreen(Machine& machine, int row, int column) {
    const std::string_view text = characterOrNothing(characterAt(machine, row, column));
    const int cell = cellAddress(row, column);
    const int copy = workspaceAddress(machine) + static_cast<int>(workspaceBytes(machine));
    const Number asNumber = text.empty() ? stringAsNumber(shapeMismatch(machine.memory, cell, kLastShape), cell, 0)
                                         : stringAsNumber(text[0], copy, 1);
    addToWorkspace(machine, text.size());
    leaveStray(machine, {asNumber, std::string(text), Stray::Cause::screen});
    return text;
}

StringPtr bindScreen(Binder& binder, const Expression& call) {
    binder.charge(cost::kScreenString);
    return stringNode([place = bindPair(binder, call)](Machine& machine, std::string&) {
        const auto [row, column] = evaluateStacked(machine, place);
        const int across = toCoordinate(machine, column, "a column");
        return readScreen(machine, toCoordinate(machine, row, "a row"), across);
    });
}

}  // namespace

std::string_view characterString(int code) { return {&kEveryCharacter[code & 0xFF], 1}; }

StringPtr bindStringFunction(Binder& binder, const Expression& expression) {
    switch (expression.op) {
    case Op::chr: return bindChr(binder, expression);
    case Op::str: return bindStr(binder, expression);
    case Op::inkey: return bindInkey(binder);
    case Op::screen: return bindScreen(binder, expression);
    default: return microsoft::bindStringTerm(binder, expression);
    }
}

}  // namespace inkey::runtime
