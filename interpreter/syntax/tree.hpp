// The syntax tree: plain data, the same for both dialects. Every expression's type is known.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "interpreter/number/number.hpp"

namespace inkey::syntax {

/// A range of bytes in a line's text.
struct Span {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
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
    unreadable,        ///< Stands for the items of a DATA that did not parse; `text` says why.
};
// clang-format on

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
};

/// Operands come in the order written, and one that is optional is absent if it was left out.
// clang-format off
enum class Command : std::uint8_t {
    empty, rem,
    nonsense,  ///< Did not parse; `cause` says why.
    let,       ///< Target, value.
    dim,       ///< An `element` or a `stringVariable`, with the sizes as its operands.
    ifThen,    ///< The condition. What follows THEN is the next statement.
    forLoop,   ///< Variable, first value, limit, step.
    defFn,     ///< A `call` whose operands are the parameters, then the body.
    next, goTo, goSub, returnFromSub, stop, continueRun, run, clear, newProgram,
    read, data, restore,
    print, lprint, input,  ///< `items`. A PRINT's closing new line is among them.
    colour,                ///< INK, PAPER and the like, as one item.
    list, llist,           ///< The first line; a stream is an item.
    plot, draw, circle,    ///< Colours are items.
    cls, border, copy, open, close, beep, pause, poke, out, randomize,
    save, load, verify, merge,  ///< The name, then what `tapeForm` says.
    microdrive,                 ///< CAT, FORMAT, MOVE or ERASE.

    // Only 128 BASIC has these.
    play,               ///< A string for each voice.
    spectrum,
    catalogue, erase,   ///< CAT !, and ERASE ! with a name.

    // Only the Microsoft dialect has the rest.
    orElse,                ///< Skips the rest of the line. An IF that fails goes on after its own ELSE.
    onGoTo, onGoSub,       ///< The choice, then the lines.
    stackedFor,            ///< As `forLoop`.
    stackedNext,           ///< The variable, if any. NEXT I,J is two statements.
    dimList,               ///< Each operand is a `zeroBasedElement`.
    readText,              ///< READ, where every item of DATA is a `stringLiteral`.
    teletypePrint, teletypeInput,  ///< `items`. An INPUT's first is its whole prompt.
    printUsing,            ///< The format, then the values. Its `items` are only a `printer` and a `newLine`.
    awaitKeys,             ///< The count of an INPUT$ in the next statement.
    whileLoop, wend,       ///< WHILE has the condition.
    swap,                  ///< Two targets.
    overwrite,             ///< MID$(...)=...: the target, the start, the length if any, and the text.
    defType,               ///< DEFINT and its kin: a `stringLiteral` of the type's suffix and then the letters.
    optionBase,            ///< A `numberLiteral`.
    ignored,               ///< KEY OFF and WIDTH.
    reseed, end, bell, clearVariables,
};
// clang-format on

/// REM, DATA and the like do nothing when the program comes to them.
constexpr bool isInert(Command command) {
    return command == Command::empty || command == Command::rem || command == Command::data ||
           command == Command::defFn || command == Command::defType || command == Command::optionBase ||
           command == Command::ignored;
}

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
