#include "interpreter/runtime/nodes/microsoft/expressions.hpp"

#include <fmt/format.h>

#include <cmath>
#include <functional>
#include <stdexcept>

#include "interpreter/number/arithmetic.hpp"
#include "interpreter/number/rounded.hpp"
#include "interpreter/number/text.hpp"
#include "interpreter/runtime/basic/integers.hpp"
#include "interpreter/runtime/nodes/functions.hpp"
#include "interpreter/runtime/nodes/microsoft/arrays.hpp"
#include "interpreter/runtime/nodes/microsoft/strings.hpp"
#include "interpreter/runtime/nodes/microsoft/teletype.hpp"
#include "interpreter/runtime/state/costs.hpp"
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
NumberPtr binary(Binder& binder, const Expression& call, Function function, Ticks ticks = cost::kLogic) {
    binder.charge(ticks);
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

int toDivisor(Number value) {
    const int divisor = toSixteenBits(value);
    if (divisor == 0) fail(ReportCode::numberTooBig, "division by zero");
    return divisor;
}

Number wholeQuotient(Machine& /*machine*/, Number a, Number b) {
    return Number::small(toSixteenBits(a) / toDivisor(b));
}
Number modulo(Machine& /*machine*/, Number a, Number b) { return Number::small(toSixteenBits(a) % toDivisor(b)); }
Number sixteenBit(Machine& /*machine*/, Number value) { return Number::small(toSixteenBits(value)); }
Number truncated(Machine& /*machine*/, Number value) { return Number::nearest(std::trunc(value.toDouble())); }
Number position(Machine& machine, Number /*dummy*/) {
    return Number::nearest(static_cast<double>(currentColumn(machine, Device::screen) + 1));
}

// A quotient keeps the floating form that the ROM gives it, since the form decides how long later sums take.
Number exactQuotient(Machine& /*machine*/, Number a, Number b) {
    const Number quotient = number::roundedQuotient(a, b);
    return quotient.isZero() ? quotient : number::floating::numberOf(quotient.toDouble());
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
    return numberNode([number, exists = binder.code().outline().hasLine(number)](Machine&) {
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

}  // namespace

NumberPtr bindNumberTerm(Binder& binder, const Expression& expression) {
    switch (expression.op) {
    case Op::variableOrBlank: return bindNumberOrZero(binder, expression);
    case Op::zeroBasedElement: return bindNumberElement(binder, expression);
    case Op::lineNumber: return bindLineNumber(binder, expression);
    case Op::bitAnd: return binary(binder, expression, bitwise<std::bit_and<>>);
    case Op::bitOr: return binary(binder, expression, bitwise<std::bit_or<>>);
    case Op::bitNot: return unary(binder, expression, complement);
    case Op::roundedDivide: return binary(binder, expression, exactQuotient, cost::kDivide);
    case Op::wholeDivide: return binary(binder, expression, wholeQuotient);
    case Op::modulo: return binary(binder, expression, modulo);
    case Op::sixteenBit: return unary(binder, expression, sixteenBit);
    case Op::truncated: return unary(binder, expression, truncated);
    case Op::column: return unary(binder, expression, position);
    case Op::instr: return bindInstr(binder, expression);
    case Op::roundedPower: return binary(binder, expression, exactPower);
    case Op::roundedSqr: return unary(binder, expression, exactRoot);
    case Op::seededRnd: return bindRnd(binder, expression);
    case Op::asc: return measuring(binder, expression, codeOfFirst);
    case Op::leadingNumber: return measuring(binder, expression, syntax::microsoft::leadingNumber);
    case Op::timer:
        return numberNode([](Machine& machine) {
            noteEvent(machine, event::kOther);
            return Number::nearest(toSeconds(machine.clock.now));
        });
    default: throw std::logic_error("the parser gave a number that nothing evaluates");
    }
}

int toSixteenBits(Number value) {
    const double whole = value.isSmall() ? value.toDouble() : std::round(value.toDouble());
    if (whole < INT16_MIN || whole > INT16_MAX)
        fail(ReportCode::numberTooBig,
             fmt::format("an integer must be from {} to {}, not {}", INT16_MIN, INT16_MAX, number::toText(value)));
    return static_cast<int>(whole);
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
