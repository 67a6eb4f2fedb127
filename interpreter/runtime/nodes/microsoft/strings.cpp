#include "interpreter/runtime/nodes/microsoft/strings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <stdexcept>

#include "interpreter/runtime/basic/free_memory.hpp"
#include "interpreter/runtime/basic/integers.hpp"
#include "interpreter/runtime/nodes/microsoft/arrays.hpp"
#include "interpreter/runtime/nodes/microsoft/expressions.hpp"
#include "interpreter/runtime/nodes/microsoft/typing.hpp"
#include "interpreter/runtime/state/costs.hpp"

namespace inkey::runtime::microsoft {
namespace {

using syntax::Expression;
using syntax::Op;

/// LEFT$, MID$ and RIGHT$ give as much as there is of what they are asked for.
StringPtr bindPart(Binder& binder, const Expression& call) {
    binder.charge(cost::kSlice);
    const std::size_t lengthAt = call.op == Op::mid ? 2 : 1;
    return stringNode([fromRight = call.op == Op::right, whole = bindString(binder, call.operands[0]),
                       start = call.op == Op::mid ? bindNumber(binder, call.operands[1]) : nullptr,
                       length = lengthAt < call.operands.size() ? bindNumber(binder, call.operands[lengthAt])
                                                                : nullptr](Machine& machine, std::string& scratch) {
        const std::string_view text = whole->evaluate(machine, scratch);
        const std::size_t first =
            start ? toInteger(machine, start->evaluate(machine), 1, kLongestString, "MID$'s start") : 1;
        const std::size_t count = length ? toWord(machine, length->evaluate(machine), "a length") : text.size();
        return text.substr(
            fromRight ? text.size() - std::min(count, text.size()) : std::min(first - 1, text.size()), count);
    });
}

std::string timeOfDay(const Clock& clock) {
    const Ticks seconds = clock.now / kTicksPerSecond;
    return fmt::format("{:02}:{:02}:{:02}", seconds / 3600 % 24, seconds / 60 % 60, seconds % 60);
}

/// `make` takes the machine and gives a new string.
template <typename Make>
StringPtr making(Make make) {
    return stringNode([make = std::move(make)](Machine& machine, std::string& scratch) {
        return std::string_view(scratch = make(machine));
    });
}

/// STRING$ takes a character's code, or the first character of a string.
char characterOf(Machine& machine, const Value& value) {
    if (const Number* code = std::get_if<Number>(&value))
        return static_cast<char>(toByte(machine, *code, "STRING$'s code"));
    const auto& text = std::get<std::string>(value);
    if (text.empty()) fail(ReportCode::invalidArgument, "STRING$ needs a character, but the string is empty");
    return text[0];
}

StringPtr bindRepeated(Binder& binder, const Expression& call) {
    binder.charge(cost::kSlice);
    return making(
        [count = bindNumber(binder, call.operands[0]), isBlank = call.op == Op::spaces,
         sample = call.op == Op::spaces ? Formula() : binder.operand(call.operands[1])](Machine& machine) {
            const int length = toWord(machine, count->evaluate(machine), "a length");
            useWorkspace(machine, length);
            machine.clock.now += length * cost::kCopyByte;
            return std::string(length, isBlank ? ' ' : characterOf(machine, sample.evaluate(machine)));
        });
}

StringPtr bindHex(Binder& binder, const Expression& call) {
    binder.charge(cost::kSlice);
    return making([value = bindNumber(binder, call.operands[0])](Machine& machine) {
        const int whole = toInteger(machine, value->evaluate(machine), INT16_MIN, UINT16_MAX, "HEX$'s number");
        return fmt::format("{:X}", static_cast<std::uint16_t>(whole));
    });
}

}  // namespace

NumberPtr bindInstr(Binder& binder, const Expression& call) {
    binder.charge(cost::kSlice);
    const std::size_t first = call.operands.size() - 2;
    return numberNode([start = first == 1 ? bindNumber(binder, call.operands[0]) : nullptr,
                       whole = bindString(binder, call.operands[first]),
                       part = bindString(binder, call.operands[first + 1])](Machine& machine) {
        const std::size_t from =
            start ? toInteger(machine, start->evaluate(machine), 1, kLongestString, "INSTR's start") - 1 : 0;
        std::string wholeScratch;
        std::string partScratch;
        const std::string_view text = whole->evaluate(machine, wholeScratch);
        const std::size_t found = text.find(part->evaluate(machine, partScratch), from);
        machine.clock.now += std::min(found, text.size()) * cost::kCopyByte;
        // Even an empty string is found only at a character.
        return Number::small(found < text.size() ? static_cast<std::int64_t>(found) + 1 : 0);
    });
}

StringPtr bindStringTerm(Binder& binder, const Expression& expression) {
    switch (expression.op) {
    case Op::variableOrBlank:
        return stringNode([slot = binder.slot(expression)](Machine& machine, std::string&) {
            return std::string_view(machine.variables[slot].text);
        });
    case Op::zeroBasedElement: return bindStringElement(binder, expression);
    case Op::left:
    case Op::mid:
    case Op::right: return bindPart(binder, expression);
    case Op::signedStr:
        return making([value = bindNumber(binder, expression.operands[0])](Machine& machine) {
            return signedText(value->evaluate(machine));
        });
    case Op::repeated:
    case Op::spaces: return bindRepeated(binder, expression);
    case Op::hex: return bindHex(binder, expression);
    case Op::time:
        return making([](Machine& machine) {
            noteEvent(machine, event::kOther);
            return timeOfDay(machine.clock);
        });
    case Op::typedKey: return making(pollTypedKey);
    case Op::awaitedKeys: return making([](Machine& machine) { return machine.teletype.awaitedKeys; });
    default: throw std::logic_error("the parser gave a string that nothing evaluates");
    }
}

}  // namespace inkey::runtime::microsoft
