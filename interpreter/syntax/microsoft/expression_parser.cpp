#include "interpreter/syntax/microsoft/expression_parser.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>

#include "interpreter/syntax/expression_parser.hpp"
#include "interpreter/syntax/nesting.hpp"
#include "interpreter/syntax/wording.hpp"

namespace inkey::syntax::microsoft {
namespace {

enum Priority { kOr = 1, kAnd, kNot, kComparison, kSum, kModulo, kWholeQuotient, kProduct, kSign, kPower };

struct Infix {
    std::string_view spelling;
    Op op;
    int priority;
};

constexpr std::array kInfixes = {
    Infix{"OR", Op::bitOr, kOr},
    Infix{"AND", Op::bitAnd, kAnd},
    Infix{"=", Op::equal, kComparison},
    Infix{"<>", Op::notEqual, kComparison},
    Infix{"<", Op::less, kComparison},
    Infix{">", Op::greater, kComparison},
    Infix{"<=", Op::lessOrEqual, kComparison},
    Infix{">=", Op::greaterOrEqual, kComparison},
    Infix{"+", Op::add, kSum},
    Infix{"-", Op::subtract, kSum},
    Infix{"MOD", Op::modulo, kModulo},
    Infix{"\\", Op::wholeDivide, kWholeQuotient},
    Infix{"*", Op::multiply, kProduct},
    Infix{"/", Op::roundedDivide, kProduct},
    Infix{"^", Op::roundedPower, kPower},
};

struct BuiltIn {
    std::string_view spelling;
    Op op;
    std::string_view takes;  ///< A letter for each argument: N is a number and S a string.
};

/// In alphabetical order. A function that can be called in several ways has a row for each, the shortest first.
constexpr std::array kBuiltIns = {
    BuiltIn{"ABS", Op::abs, "N"},           BuiltIn{"ASC", Op::asc, "S"},
    BuiltIn{"ATN", Op::atn, "N"},           BuiltIn{"CHR$", Op::chr, "N"},
    BuiltIn{"CINT", Op::sixteenBit, "N"},   BuiltIn{"COS", Op::cos, "N"},
    BuiltIn{"EXP", Op::exp, "N"},           BuiltIn{"FIX", Op::truncated, "N"},
    BuiltIn{"HEX$", Op::hex, "N"},          BuiltIn{"INKEY$", Op::typedKey, ""},
    BuiltIn{"INSTR", Op::instr, "SS"},      BuiltIn{"INSTR", Op::instr, "NSS"},
    BuiltIn{"INT", Op::integer, "N"},       BuiltIn{"LEFT$", Op::left, "SN"},
    BuiltIn{"LEN", Op::len, "S"},           BuiltIn{"LOG", Op::ln, "N"},
    BuiltIn{"MID$", Op::mid, "SN"},         BuiltIn{"MID$", Op::mid, "SNN"},
    BuiltIn{"POS", Op::column, "N"},        BuiltIn{"RIGHT$", Op::right, "SN"},
    BuiltIn{"RND", Op::seededRnd, ""},      BuiltIn{"RND", Op::seededRnd, "N"},
    BuiltIn{"SGN", Op::sgn, "N"},           BuiltIn{"SIN", Op::sin, "N"},
    BuiltIn{"SPACE$", Op::spaces, "N"},     BuiltIn{"SQR", Op::roundedSqr, "N"},
    BuiltIn{"STR$", Op::signedStr, "N"},    BuiltIn{"STRING$", Op::repeated, "NN"},
    BuiltIn{"STRING$", Op::repeated, "NS"}, BuiltIn{"TAN", Op::tan, "N"},
    BuiltIn{"TIME$", Op::time, ""},         BuiltIn{"TIMER", Op::timer, ""},
    BuiltIn{"VAL", Op::leadingNumber, "S"},
};

/// The rows of the function that the lexer sees, if it sees one.
std::span<const BuiltIn> formsOf(const Lexer& lexer) {
    if (lexer.token() != Token::keyword) return {};
    const std::string_view word = lexer.word();
    return {std::ranges::lower_bound(kBuiltIns, word, {}, &BuiltIn::spelling),
            std::ranges::upper_bound(kBuiltIns, word, {}, &BuiltIn::spelling)};
}

Type typeOfLetter(char letter) { return letter == 'S' ? Type::string : Type::number; }

Expression asTypeOf(const Expression& name, Expression value) {
    if (!name.text.ends_with('%')) return value;
    const Span span = value.span;
    return makeExpression(Op::sixteenBit, Type::number, span, std::move(value));
}

// True is -1, which is a Sinclair comparison negated.
Expression combine(const Infix& infix, Expression left, Expression right) {
    const Span span{left.span.begin, right.span.end};
    const bool takesStrings = infix.priority == kComparison || infix.op == Op::add;
    const Type type = takesStrings ? left.type : Type::number;
    requireType(left, type, infix.spelling);
    requireType(right, type, infix.spelling);
    if (infix.priority == kComparison)
        return makeExpression(Op::negate, Type::number, span,
                              makeExpression(infix.op, Type::number, span, std::move(left), std::move(right)));
    return makeExpression(type == Type::string ? Op::concatenate : infix.op, type, span, std::move(left),
                          std::move(right));
}

void checkArguments(std::span<const BuiltIn> forms, const Expression& call) {
    const auto fits = [&](const BuiltIn& form) {
        return std::ranges::equal(form.takes, call.operands, {}, typeOfLetter, &Expression::type);
    };
    if (std::ranges::any_of(forms, fits)) return;
    for (const BuiltIn& form : forms) {
        if (form.takes.size() != call.operands.size()) continue;
        for (std::size_t at = 0; at < form.takes.size(); ++at)
            requireType(call.operands[at], typeOfLetter(form.takes[at]), form.spelling);
    }
    const std::size_t fewest = forms.front().takes.size();
    const std::size_t most = forms.back().takes.size();
    throw SyntaxError{call.span.begin,
                      fmt::format("{} takes {}{} in brackets", forms.front().spelling,
                                  fewest != most ? fmt::format("{} or ", fewest) : "", counted(most, "value"))};
}

}  // namespace

Expression ExpressionParser::of(Type type, std::string_view user) {
    Expression expression = any();
    requireType(expression, type, user);
    return expression;
}

Expression ExpressionParser::valueFor(const Expression& name, std::string_view user) {
    return asTypeOf(name, of(name.type, user));
}

// simpleTarget -> name
Expression ExpressionParser::simpleTarget() {
    if (!lexer_.seesName()) lexer_.failExpecting("a name");
    const std::size_t begin = lexer_.offset();
    std::string name = lexer_.takeName();
    const Type type = typeOfName(name);
    return {.op = type == Type::string ? Op::stringVariable : Op::variable,
            .type = type,
            .span = lexer_.spanFrom(begin),
            .text = std::move(name)};
}

// target -> name [ arguments ]
Expression ExpressionParser::target() {
    Expression variable = withArguments(simpleTarget());
    for (const Expression& subscript : variable.operands) requireType(subscript, Type::number, "a subscript");
    if (!variable.operands.empty()) variable.op = Op::zeroBasedElement;
    return variable;
}

Expression ExpressionParser::lineNumber() {
    if (lexer_.token() != Token::number) lexer_.failExpecting("a line number");
    Expression line = literal();
    if (!line.value.isSmall()) throw SyntaxError{line.span.begin, "no line can have this number"};
    line.op = Op::lineNumber;
    return line;
}

Expression ExpressionParser::functionName() {
    const std::size_t begin = lexer_.offset();
    lexer_.expect("FN", "FN and the function's name");
    if (!lexer_.seesWordThatIsFree()) lexer_.failExpecting("a name");
    std::string name = lexer_.takeName();
    const Type type = typeOfName(name);
    return {.op = Op::call, .type = type, .span = lexer_.spanFrom(begin), .text = std::move(name)};
}

Expression ExpressionParser::bodyOf(const Expression& call) {
    function_ = &call;
    Expression body = valueFor(call, "this function");
    function_ = nullptr;
    return body;
}

// expression -> operand { infix operand }
Expression ExpressionParser::above(int priority) {
    const NestingGuard guard(nesting_, lexer_.offset());
    Expression left = operand();
    for (;;) {
        const auto infix =
            std::ranges::find_if(kInfixes, [&](const Infix& row) { return lexer_.sees(row.spelling); });
        if (infix == kInfixes.end() || infix->priority <= priority) return left;
        // PRINT "OWING"-C is two items.
        if (infix->op == Op::subtract && left.op == Op::stringLiteral) return left;
        // So is PRINT "IS" MOD, if the program has a variable of that name.
        if (lexer_.seesName() && (left.type == Type::string || !lexer_.next().startsValue())) return left;
        lexer_.advance();
        left = combine(*infix, std::move(left), above(infix->priority));
    }
}

// operand -> ( "-" | "+" | NOT ) expression | primary
Expression ExpressionParser::operand() {
    if (lexer_.sees("-")) return prefixed(Op::negate, kSign);
    if (lexer_.sees("NOT")) return prefixed(Op::bitNot, kNot);
    return lexer_.accept("+") ? above(kSign) : primary();
}

Expression ExpressionParser::prefixed(Op op, int priority) {
    const std::size_t begin = lexer_.offset();
    const std::string spelling = lexer_.take();
    Expression inner = above(priority);
    requireType(inner, Type::number, spelling);
    return makeExpression(op, Type::number, lexer_.spanFrom(begin), std::move(inner));
}

// primary -> literal | target | FN name [ arguments ] | "(" expression ")" | function [ arguments ]
Expression ExpressionParser::primary() {
    if (lexer_.token() == Token::number || lexer_.token() == Token::string) return literal();
    if (seesVariable()) return reference();
    if (lexer_.sees("INPUT$")) return awaitedKeys();
    if (lexer_.sees("FN")) return withArguments(functionName());
    const std::size_t begin = lexer_.offset();
    if (!lexer_.accept("(")) return builtIn();
    Expression inner = any();
    lexer_.expect(")", "a closing bracket");
    const Type type = inner.type;
    return makeExpression(Op::brackets, type, lexer_.spanFrom(begin), std::move(inner));
}

// Until a program's names are known, a function's word is taken for the function wherever it can be one.
bool ExpressionParser::seesVariable() const {
    if (!lexer_.seesName()) return false;
    return lexer_.declarations().areKnown || formsOf(lexer_).empty() || !lexer_.next().sees("(");
}

Expression ExpressionParser::literal() {
    const std::size_t begin = lexer_.offset();
    Expression value = lexer_.token() == Token::number
                           ? Expression{.op = Op::numberLiteral, .value = lexer_.takeNumber()}
                           : Expression{.op = Op::stringLiteral, .type = Type::string, .text = lexer_.take()};
    value.span = lexer_.spanFrom(begin);
    return value;
}

Expression ExpressionParser::reference() {
    Expression variable = target();
    const bool isParameter =
        function_ && std::ranges::count(function_->operands, variable.text, &Expression::text) > 0;
    if (!variable.operands.empty()) return variable;
    // An argument is passed as it is, so a parameter with % rounds it at each use.
    if (isParameter) return asTypeOf(variable, variable);
    variable.op = Op::variableOrBlank;
    return variable;
}

Expression ExpressionParser::builtIn() {
    const std::span<const BuiltIn> forms = formsOf(lexer_);
    if (forms.empty()) lexer_.failExpecting("a value");
    const std::size_t begin = lexer_.offset();
    const Type type = typeOfName(lexer_.take());
    Expression call = withArguments({.op = forms.front().op, .type = type, .span = lexer_.spanFrom(begin)});
    checkArguments(forms, call);
    return call;
}

// awaitedKeys -> INPUT$ "(" expression ")"
// No expression can wait, so the count is left for a statement of its own, which waits before this one.
Expression ExpressionParser::awaitedKeys() {
    const std::size_t begin = lexer_.offset();
    lexer_.advance();
    lexer_.expect("(", "a bracket after INPUT$");
    Expression count = of(Type::number, "INPUT$");
    if (lexer_.sees(",")) lexer_.fail("files are not supported");
    lexer_.expect(")", "a closing bracket");
    if (keyCount_ || function_)
        throw SyntaxError{begin, "INPUT$ is not supported here: assign it to a variable first"};
    keyCount_ = std::move(count);
    return {.op = Op::awaitedKeys, .type = Type::string, .span = lexer_.spanFrom(begin)};
}

// arguments -> "(" expression { "," expression } ")"
Expression ExpressionParser::withArguments(Expression parent) {
    if (!lexer_.accept("(")) return parent;
    do addOperand(parent, any());
    while (lexer_.accept(","));
    lexer_.expect(")", "a closing bracket");
    parent.span = lexer_.spanFrom(parent.span.begin);
    return parent;
}

}  // namespace inkey::syntax::microsoft
