#include "interpreter/runtime/microsoft/expressions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <stdexcept>

#include "interpreter/number/arithmetic.hpp"
#include "interpreter/number/rounded.hpp"
#include "interpreter/number/text.hpp"
#include "interpreter/runtime/costs.hpp"
#include "interpreter/runtime/free_memory.hpp"
#include "interpreter/runtime/integers.hpp"
#include "interpreter/runtime/microsoft/arrays.hpp"
#include "interpreter/runtime/microsoft/typing.hpp"
#include "interpreter/runtime/nodes/functions.hpp"
#include "interpreter/syntax/characters.hpp"
#include "interpreter/syntax/microsoft/fields.hpp"

namespace inkey::runtime::microsoft {
namespace {

using syntax::Expression;
using syntax::Op;

/// `function` takes the machine and the operand.
template <typename Function>
NumberPtr unary(Binder& binder, const Expression& call, Function function) {
    binder.charge(cost::kNegate);
    return numberNode([function, operand = bindNumber(binder, call.operands[0])](Machine& machine) {
        return function(machine, operand->evaluate(machine));
    });
}

template <typename Function>
NumberPtr binary(Binder& binder, const Expression& call, Function function) {
    binder.charge(cost::kLogic);
    return numberNode([function, left = bindNumber(binder, call.operands[0]),
                       right = bindNumber(binder, call.operands[1])](Machine& machine) {
        const Number first = left->evaluate(machine);
        return function(machine, first, right->evaluate(machine));
    });
}

NumberPtr measuring(Binder& binder, const Expression& call, Number (*function)(std::string_view)) {
    binder.charge(cost::kNegate);
    return numberNode([function, text = bindString(binder, call.operands[0])](Machine& machine) {
        std::string scratch;
        return function(text->evaluate(machine, scratch));
    });
}

int toBits(Machine& machine, Number value) {
    return toInteger(machine, value, INT16_MIN, INT16_MAX, "a number for AND, OR or NOT");
}

template <typename Operator>
Number bitwise(Machine& machine, Number a, Number b) {
    return Number::small(Operator()(toBits(machine, a), toBits(machine, b)));
}

Number complement(Machine& machine, Number value) { return Number::small(~toBits(machine, value)); }
Number exactPower(Machine& /*machine*/, Number base, Number exponent) {
    return number::roundedPower(base, exponent);
}
Number exactRoot(Machine& /*machine*/, Number value) { return number::roundedSqr(value); }

Number randomWith(Machine& machine, Number argument) {
    if (argument.isNegative()) seedFrom(machine, argument);
    return nextRandom(machine);
}

Number codeOfFirst(std::string_view text) {
    if (text.empty()) fail(ReportCode::invalidArgument, "ASC needs a character, but the string is empty");
    return Number::small(syntax::byteOf(text[0]));
}

NumberPtr bindLineNumber(Binder& binder, const Expression& line) {
    const auto number = static_cast<int>(line.value.bits());
    return numberNode([number, exists = binder.code().hasLine(number)](Machine&) {
        if (!exists) fail(ReportCode::statementLost, fmt::format("there is no line {}", number));
        return Number::small(number);
    });
}

NumberPtr bindNumberOrZero(Binder& binder, const Expression& variable) {
    return numberNode([slot = binder.slot(variable)](Machine& machine) {
        const Number value = machine.variables[slot].value;
        return value == kUnset ? Number() : value;
    });
}

NumberPtr bindRnd(Binder& binder, const Expression& call) {
    if (!call.operands.empty()) return unary(binder, call, randomWith);
    return numberNode([](Machine& machine) { return nextRandom(machine); });
}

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

}  // namespace

NumberPtr bindNumberTerm(Binder& binder, const Expression& expression) {
    switch (expression.op) {
    case Op::variableOrBlank: return bindNumberOrZero(binder, expression);
    case Op::zeroBasedElement: return bindNumberElement(binder, expression);
    case Op::lineNumber: return bindLineNumber(binder, expression);
    case Op::bitAnd: return binary(binder, expression, bitwise<std::bit_and<>>);
    case Op::bitOr: return binary(binder, expression, bitwise<std::bit_or<>>);
    case Op::bitNot: return unary(binder, expression, complement);
    case Op::roundedPower: return binary(binder, expression, exactPower);
    case Op::roundedSqr: return unary(binder, expression, exactRoot);
    case Op::seededRnd: return bindRnd(binder, expression);
    case Op::asc: return measuring(binder, expression, codeOfFirst);
    case Op::leadingNumber: return measuring(binder, expression, syntax::microsoft::leadingNumber);
    case Op::timer:
        return numberNode([](Machine& machine) { return Number::nearest(toSeconds(machine.clock.now)); });
    default: throw std::logic_error("the parser gave a number that nothing evaluates");
    }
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
    case Op::time: return making([](Machine& machine) { return timeOfDay(machine.clock); });
    case Op::typedKey: return making(pollTypedKey);
    default: throw std::logic_error("the parser gave a string that nothing evaluates");
    }
}

std::string signedText(Number value) {
    std::string digits = number::toText(number::abs(value));
    if (digits.starts_with("0.")) digits.erase(0, 1);
    // An exponent has two digits.
    if (const std::size_t at = digits.find('E'); at != std::string::npos && digits.size() - at == 3)
        digits.insert(at + 2, "0");
    return (value.isNegative() ? '-' : ' ') + digits;
}

void seedFrom(Machine& machine, Number value) {
    // A whole number is the seed itself, as in Sinclair BASIC; any other is folded into sixteen bits.
    const Number whole = number::floor(value);
    const auto bits = static_cast<std::uint64_t>((number::equal(whole, value) ? whole : value).bits());
    machine.memory.setWord(sys::kSeed, static_cast<int>((bits ^ bits >> 16 ^ bits >> 32 ^ bits >> 48) & 0xFFFF));
}

}  // namespace inkey::runtime::microsoft
