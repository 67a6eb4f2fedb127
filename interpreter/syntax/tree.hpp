// The syntax tree: plain data, the same for both dialects. Every expression's type is known.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <string_view>
#include "interpreter/number/number.hpp"
#include "interpreter/syntax/command.hpp"

namespace inkey::syntax {

/// A range of bytes in a line's text.
struct Span {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;

    std::string_view of(std::string_view text) const { return text.substr(begin, end - begin); }
};

enum class Type : std::uint8_t { number, string };

// clang-format off
enum class Op : std::uint8_t {
    numberLiteral,   ///< `value`
    stringLiteral,   ///< `text`
    variable,        ///< A simple numeric variable.
    element,         ///< An element of a numeric array; the operands are its subscripts.
    stringVariable,  ///< a$ or a$(...). Only the run knows whether the operands are subscripts or a slice.
    slice,           ///< A string, then a position or a range.
    range,           ///< from TO to; either may be `omitted`.
    omitted,
    call,            ///< FN, with its arguments.
    brackets,        ///< Kept because they take a Spectrum time.
    held,            ///< Never parsed: the runtime's stand-in for a part that it has worked out, numbered by `value`.

    negate, logicalNot, add, subtract, multiply, divide, power, logicalAnd, logicalOr,
    equal, notEqual, less, greater, lessOrEqual, greaterOrEqual,  ///< Of two numbers or of two strings.
    concatenate, stringAnd,

    rnd, pi, inkey, inkeyStream, point, attr, screen, code, len, val, valString, str, chr, usr, usrString,
    sin, cos, tan, asn, acs, atn, ln, exp, integer, sqr, sgn, abs, peek, in,

    // Only the Microsoft dialect has the rest.
    variableOrBlank,   ///< A simple variable that is 0 or empty until it is set.
    zeroBasedElement,  ///< Of an array of numbers or of strings, which needs no DIM.
    lineNumber,        ///< `value`; the line has to exist.
    bitAnd, bitOr, bitNot, roundedPower, roundedSqr, seededRnd, timer, asc, leadingNumber,
    left, mid, right, signedStr, time, typedKey,
    roundedDivide, wholeDivide, modulo, truncated, instr, column, repeated, spaces, hex,
    sixteenBit,        ///< CINT, and whatever is assigned to a name with %.
    awaitedKeys,       ///< INPUT$: what the `awaitKeys` before its statement has taken.
    unreadable,        ///< Did not parse; `text` says why. The operands are evaluated before that is found.
};
// clang-format on

constexpr bool isComparison(Op op) { return op >= Op::equal && op <= Op::greaterOrEqual; }
constexpr bool isElement(Op op) { return op == Op::element || op == Op::zeroBasedElement; }
/// Whether it names a variable or an array.
constexpr bool isVariable(Op op) {
    return isElement(op) || op == Op::variable || op == Op::stringVariable || op == Op::variableOrBlank;
}

struct Expression {
    Op op = Op::omitted;
    Type type = Type::number;
    int depth = 1;  ///< The levels of the tree from here down, which bound the recursion over it.
    Span span;
    number::Number value;
    /// A literal's characters, or a name: in lower case, without spaces, and with the $ of a string. A Microsoft
    /// name has the % of an integer, even where DEFINT implies it.
    std::string text;
    std::vector<Expression> operands;
};

/// One part of a PRINT or an INPUT, or a colour in a drawing command.
struct Item {
    // clang-format off
    enum class Kind : std::uint8_t {
        value, semicolon, comma, newLine, at, tab, stream,
        ink, paper, flash, bright, inverse, over,
        input,      ///< A variable for INPUT to fill.
        inputLine,  ///< INPUT LINE.
        spaces,     ///< Microsoft's SPC.
        printer,    ///< The first item of Microsoft's LPRINT.
    };
    // clang-format on
    Kind kind = Kind::value;
    std::vector<Expression> operands;

    bool isTarget() const { return kind == Kind::input || kind == Kind::inputLine; }
};

enum class TapeForm : std::uint8_t {
    program,  ///< With the autostart line, if any.
    array,    ///< With an `element` or `stringVariable` that has no operands.
    code,     ///< With the start and the length, if any.
    screen,
};

struct Statement {
    Command command = Command::empty;
    TapeForm tapeForm = TapeForm::program;
    bool onRamDisc = false;  ///< A ! follows the keyword.
    Span span;
    std::vector<Expression> operands;
    std::vector<Item> items;
    std::string cause;
    /// Of Sinclair `nonsense`: what the ROM obeys before it comes to the junk, as one statement.
    std::vector<Statement> beforeJunk;

    /// Whether it gives this operand a value.
    bool setsOperand(std::size_t at) const {
        const Sets sets = factsOf(command).sets;
        return sets == Sets::every || (sets == Sets::first && at == 0) ||
               (sets == Sets::array && tapeForm == TapeForm::array && at == 1);
    }
};

/// Calls `visit` for an expression and for each one inside it.
template <typename Visit>
void forEachExpression(const Expression& expression, Visit&& visit) {
    visit(expression);
    for (const Expression& operand : expression.operands) forEachExpression(operand, visit);
}

template <typename Visit>
void forEachExpression(const Statement& statement, Visit&& visit) {
    for (const Item& item : statement.items)
        for (const Expression& operand : item.operands) forEachExpression(operand, visit);
    for (const Expression& operand : statement.operands) forEachExpression(operand, visit);
}

/// Whether any expression in a statement, or in an expression, passes the test.
template <typename Tree, typename Test>
bool hasPart(const Tree& tree, Test test) {
    bool found = false;
    forEachExpression(tree, [&](const Expression& part) { found = found || test(part); });
    return found;
}

}  // namespace inkey::syntax
