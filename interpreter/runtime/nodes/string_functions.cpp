#include <array>

#include "interpreter/runtime/costs.hpp"
#include "interpreter/runtime/integers.hpp"
#include "interpreter/runtime/io/channels.hpp"
#include "interpreter/runtime/io/graphics.hpp"
#include "interpreter/runtime/io/keyboard.hpp"
#include "interpreter/runtime/io/printing.hpp"
#include "interpreter/runtime/microsoft/expressions.hpp"
#include "interpreter/runtime/nodes/functions.hpp"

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
        return characterString(toByte(machine, code->evaluate(machine), "CHR$'s code"));
    });
}

StringPtr bindStr(Binder& binder, const Expression& call) {
    binder.charge(cost::kStr);
    return stringNode([value = bindNumber(binder, call.operands[0])](Machine& machine, std::string& scratch) {
        scratch = formatNumber(machine, value->evaluate(machine));
        machine.clock.now += scratch.size() * cost::kStrCharacter;
        reselectChannel(machine);
        return std::string_view(scratch);
    });
}

StringPtr bindInkey(Binder& binder) {
    binder.charge(cost::kInkey);
    return stringNode([](Machine& machine, std::string&) { return characterOrNothing(pollKey(machine)); });
}

StringPtr bindScreen(Binder& binder, const Expression& call) {
    binder.charge(cost::kScreenString);
    return stringNode([row = bindNumber(binder, call.operands[0]), column = bindNumber(binder, call.operands[1])](
                          Machine& machine, std::string&) {
        const Number down = row->evaluate(machine);
        const int across = toCoordinate(machine, column->evaluate(machine), "a column");
        return characterOrNothing(characterAt(machine, toCoordinate(machine, down, "a row"), across));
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
