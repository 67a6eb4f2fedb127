#include "interpreter/syntax/microsoft/expression_parser.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "interpreter/syntax/expression_parser.hpp"
#include "interpreter/syntax/nesting.hpp"

namespace inkey::syntax::microsoft {
namespace {

enum Priority { kOr = 1, kAnd, kNot, kComparison, kSum, kProduct, kSign, kPower };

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
    Infix{"*", Op::multiply, kProduct},
    Infix{"/", Op::divide, kProduct},
    Infix{"^", Op::roundedPower, kPower},
};

struct BuiltIn {
    std::string_view spelling;
    Op op;
    std::string_view takes;  ///< A letter for each argument: N is a number and S a string.
    std::size_t optional = 0;
};

constexpr std::array kBuiltIns = {
    BuiltIn{"ABS", Op::abs, "N"},        BuiltIn{"ASC", Op::asc, "S"},
    BuiltIn{"ATN", Op::atn, "N"},        BuiltIn{"CHR$", Op::chr, "N"},
    BuiltIn{"COS", Op::cos, "N"},        BuiltIn{"EXP", Op::exp, "N"},
    BuiltIn{"INKEY$", Op::typedKey, ""}, BuiltIn{"INT", Op::integer, "N"},
    BuiltIn{"LEFT$", Op::left, "SN"},    BuiltIn{"LEN", Op::len, "S"},
    BuiltIn{"LOG", Op::ln, "N"},         BuiltIn{"MID$", Op::mid, "SNN", 1},
    BuiltIn{"RIGHT$", Op::right, "SN"},  BuiltIn{"RND", Op::seededRnd, "N", 1},
    BuiltIn{"SGN", Op::sgn, "N"},        BuiltIn{"SIN", Op::sin, "N"},
    BuiltIn{"SQR", Op::roundedSqr, "N"}, BuiltIn{"STR$", Op::signedStr, "N"},
    BuiltIn{"TAN", Op::tan, "N"},        BuiltIn{"TIME$", Op::time, ""},
    BuiltIn{"TIMER", Op::timer, ""},     BuiltIn{"VAL", Op::leadingNumber, "S"},
};

Type typeOfName(std::string_view name) { return name.ends_with('$') ? Type::string : Type::number; }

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

void checkArguments(const BuiltIn& function, const Expression& call) {
    const std::size_t most = function.takes.size();
    const std::size_t given = call.operands.size();
    if (given > most || given + function.optional < most)
        throw SyntaxError{
            call.span.begin,
            fmt::format("{} takes {}{} value{} in brackets", function.spelling,
                        function.optional != 0 ? fmt::format("{} or ", most - 1) : "", most, most == 1 ? "" : "s")};
    for (std::size_t at = 0; at < given; ++at)
        requireType(call.operands[at], function.takes[at] == 'S' ? Type::string : Type::number, function.spelling);
}

}  // namespace

Expression ExpressionParser::of(Type type, std::string_view user) {
    Expression expression = any();
    requireType(expression, type, user);
    return expression;
}

// simpleTarget -> name
Expression ExpressionParser::simpleTarget() {
    if (lexer_.token() != Token::name) lexer_.failExpecting("a name");
    const std::size_t begin = lexer_.offset();
    std::string name = lexer_.take();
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
    Expression call = simpleTarget();
    call.op = Op::call;
    call.span = lexer_.spanFrom(begin);
    return call;
}

Expression ExpressionParser::bodyOf(const Expression& call) {
    function_ = &call;
    Expression body = of(call.type, "this function");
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
    if (lexer_.token() == Token::name) return reference();
    if (lexer_.sees("FN")) return withArguments(functionName());
    const std::size_t begin = lexer_.offset();
    if (!lexer_.accept("(")) return builtIn();
    Expression inner = any();
    lexer_.expect(")", "a closing bracket");
    const Type type = inner.type;
    return makeExpression(Op::brackets, type, lexer_.spanFrom(begin), std::move(inner));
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
    if (variable.operands.empty() && !isParameter) variable.op = Op::variableOrBlank;
    return variable;
}

Expression ExpressionParser::builtIn() {
    const auto function =
        std::ranges::find_if(kBuiltIns, [&](const BuiltIn& row) { return lexer_.sees(row.spelling); });
    if (function == kBuiltIns.end()) lexer_.failExpecting("a value");
    const std::size_t begin = lexer_.offset();
    lexer_.advance();
    Expression call =
        withArguments({.op = function->op, .type = typeOfName(function->spelling), .span = lexer_.spanFrom(begin)});
    checkArguments(*function, call);
    return call;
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
