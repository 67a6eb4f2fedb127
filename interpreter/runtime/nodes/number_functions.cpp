#include <fmt/format.h>

#include <stdexcept>

#include "interpreter/number/arithmetic.hpp"
#include "interpreter/number/functions.hpp"
#include "interpreter/runtime/basic/integers.hpp"
#include "interpreter/runtime/io/graphics.hpp"
#include "interpreter/runtime/io/ports.hpp"
#include "interpreter/runtime/nodes/functions.hpp"
#include "interpreter/runtime/nodes/microsoft/expressions.hpp"
#include "interpreter/runtime/nodes/operands.hpp"
#include "interpreter/runtime/nodes/peek_poke.hpp"
#include "interpreter/runtime/state/costs.hpp"
#include "interpreter/syntax/characters.hpp"
#include "interpreter/syntax/listing.hpp"

namespace inkey::runtime {
namespace {

using syntax::Expression;
using syntax::Op;

/// `function` takes the machine and the argument.
template <auto function>
NumberPtr ofNumber(Binder& binder, const Expression& call, Ticks ticks) {
    binder.charge(ticks);
    return numberNode([argument = bindNumber(binder, call.operands[0])](Machine& machine) {
        return function(machine, argument->evaluate(machine));
    });
}

template <Number (*function)(Number)>
Number pure(Machine& /*machine*/, Number argument) {
    return function(argument);
}

template <auto function>
NumberPtr ofTwoNumbers(Binder& binder, const Expression& call, Ticks ticks) {
    binder.charge(ticks);
    return numberNode([operands = bindPair(binder, call)](Machine& machine) {
        const auto [first, second] = evaluateStacked(machine, operands);
        return function(machine, first, second);
    });
}

template <auto function>
NumberPtr ofString(Binder& binder, const Expression& call, Ticks ticks) {
    binder.charge(ticks);
    return numberNode([argument = bindString(binder, call.operands[0])](Machine& machine) {
        std::string scratch;
        return Number::small(function(machine, argument->evaluate(machine, scratch)));
    });
}

NumberPtr bindInt(Binder& binder, const Expression& call) {
    const Expression& argument = call.operands[0];
    if (argument.op != Op::brackets || argument.operands[0].op != Op::divide)
        return ofNumber<operators::wholePart>(binder, call, cost::kInt);
    return withBinary<operators::DivideWhole>(binder, unbracketed(binder, argument),
                                              [](auto quotient) { return numberNode(std::move(quotient)); });
}

Number logicalNot(Machine& /*machine*/, Number value) { return Number::small(value.isZero()); }

// A zero is the one case in which the ROM is spared its logarithm.
Number raise(Machine& machine, Number base, Number exponent) {
    if (!base.isZero()) machine.clock.now += cost::kPower;
    return number::power(base, exponent);
}

Number squareRoot(Machine& machine, Number value) {
    if (!value.isZero()) machine.clock.now += cost::kSqr;
    return number::sqr(value);
}

template <Number (*function)(Number)>
Number ofAngle(Machine& machine, Number angle) {
    if (!angle.isZero()) machine.clock.now += cost::kReduceAngle;
    return function(angle);
}

// The ROM takes the root of 1-x*x.
template <Number (*function)(Number)>
Number ofRatio(Machine& machine, Number ratio) {
    if (number::abs(ratio).toDouble() != 1) machine.clock.now += cost::kSqr;
    return function(ratio);
}

Number peekAt(Machine& machine, Number address) {
    return Number::small(peek(machine, toWord(machine, address, "PEEK's address")));
}
Number portAt(Machine& machine, Number port) {
    return Number::small(readPort(machine, toWord(machine, port, "IN's port")));
}

Number point(Machine& machine, Number x, Number y) {
    return Number::small(pointIsInk(machine.memory, toCoordinate(machine, x, "x"), toCoordinate(machine, y, "y")));
}

Number attribute(Machine& machine, Number row, Number column) {
    return Number::small(attributeAt(machine.memory, toCoordinate(machine, row, "a row"),
                                     toCoordinate(machine, column, "a column")));
}

int firstCode(Machine& /*machine*/, std::string_view text) { return text.empty() ? 0 : syntax::byteOf(text[0]); }
int lengthOf(Machine& /*machine*/, std::string_view text) { return static_cast<int>(text.size()); }

int udgAddress(Machine& machine, std::string_view text) {
    const std::optional<int> udg = syntax::udgNamedBy(text);
    if (!udg)
        fail(ReportCode::invalidArgument,
             fmt::format("USR takes one letter from a to u, not \"{}\"", syntax::printable(text.substr(0, 32))));
    return (machine.memory.word(sys::kUdg) + *udg * screen::kCellSize) & 0xFFFF;
}

}  // namespace

Number nextRandom(Machine& machine) {
    const std::uint16_t seed = number::nextSeed(machine.memory.word(sys::kSeed));
    machine.memory.setWord(sys::kSeed, seed);
    return number::randomFromSeed(seed);
}

NumberPtr bindNumberFunction(Binder& binder, const Expression& expression) {
    switch (expression.op) {
    case Op::rnd:
        binder.charge(cost::kRnd);
        return numberNode([](Machine& machine) { return nextRandom(machine); });
    case Op::pi: binder.charge(cost::kPi); return numberNode([](Machine&) { return number::pi(); });
    case Op::negate: return ofNumber<pure<number::negate>>(binder, expression, cost::kNegate);
    case Op::logicalNot: return ofNumber<logicalNot>(binder, expression, cost::kNot);
    case Op::abs: return ofNumber<pure<number::abs>>(binder, expression, cost::kAbs);
    case Op::sgn: return ofNumber<pure<number::sign>>(binder, expression, cost::kSgn);
    case Op::integer: return bindInt(binder, expression);
    case Op::sin: return ofNumber<ofAngle<number::sin>>(binder, expression, cost::kSin);
    case Op::cos: return ofNumber<ofAngle<number::cos>>(binder, expression, cost::kCos);
    case Op::tan: return ofNumber<ofAngle<number::tan>>(binder, expression, cost::kTan);
    case Op::asn: return ofNumber<ofRatio<number::asn>>(binder, expression, cost::kAsn);
    case Op::acs: return ofNumber<ofRatio<number::acs>>(binder, expression, cost::kAcs);
    case Op::atn: return ofNumber<pure<number::atn>>(binder, expression, cost::kAtn);
    case Op::ln: return ofNumber<pure<number::ln>>(binder, expression, cost::kLn);
    case Op::exp: return ofNumber<pure<number::exp>>(binder, expression, cost::kExp);
    case Op::sqr: return ofNumber<squareRoot>(binder, expression, cost::kRootOfZero);
    case Op::peek: return ofNumber<peekAt>(binder, expression, cost::kPeek);
    case Op::in: return ofNumber<portAt>(binder, expression, cost::kIn);
    case Op::power: return ofTwoNumbers<raise>(binder, expression, cost::kPowerOfZero);
    case Op::point: return ofTwoNumbers<point>(binder, expression, cost::kScreenQuery);
    case Op::attr: return ofTwoNumbers<attribute>(binder, expression, cost::kScreenQuery);
    case Op::code: return ofString<firstCode>(binder, expression, cost::kCode);
    case Op::len: return ofString<lengthOf>(binder, expression, cost::kLen);
    case Op::usrString: return ofString<udgAddress>(binder, expression, cost::kUdgAddress);
    default: return microsoft::bindNumberTerm(binder, expression);
    }
}

}  // namespace inkey::runtime
