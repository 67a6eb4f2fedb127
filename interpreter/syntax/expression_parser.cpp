#include "interpreter/syntax/expression_parser.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "interpreter/syntax/nesting.hpp"

namespace inkey::syntax {
namespace {

constexpr int kComparisonPriority = 5;
constexpr int kFunctionPriority = 16;

struct Infix {
    int token;
    Op op;
    int priority;
};

constexpr std::array kInfixes = {
    Infix{codeOf(Keyword::logicalOr), Op::logicalOr, 2},
    Infix{codeOf(Keyword::logicalAnd), Op::logicalAnd, 3},
    Infix{'=', Op::equal, kComparisonPriority},
    Infix{'<', Op::less, kComparisonPriority},
    Infix{'>', Op::greater, kComparisonPriority},
    Infix{codeOf(Keyword::lessOrEqual), Op::lessOrEqual, kComparisonPriority},
    Infix{codeOf(Keyword::greaterOrEqual), Op::greaterOrEqual, kComparisonPriority},
    Infix{codeOf(Keyword::notEqual), Op::notEqual, kComparisonPriority},
    Infix{'+', Op::add, 6},
    Infix{'-', Op::subtract, 6},
    Infix{'*', Op::multiply, 8},
    Infix{'/', Op::divide, 8},
    Infix{'^', Op::power, 10},
};

struct Prefix {
    int token;
    Op op;
    Type argument = Type::number;
    Type result = Type::number;
    int priority = kFunctionPriority;
};

constexpr std::array kPrefixes = {
    Prefix{'-', Op::negate, Type::number, Type::number, 9},
    Prefix{codeOf(Keyword::logicalNot), Op::logicalNot, Type::number, Type::number, 4},
    Prefix{codeOf(Keyword::valString), Op::valString, Type::string, Type::string},
    Prefix{codeOf(Keyword::str), Op::str, Type::number, Type::string},
    Prefix{codeOf(Keyword::chr), Op::chr, Type::number, Type::string},
    Prefix{codeOf(Keyword::code), Op::code, Type::string},
    Prefix{codeOf(Keyword::val), Op::val, Type::string},
    Prefix{codeOf(Keyword::len), Op::len, Type::string},
    Prefix{codeOf(Keyword::sin), Op::sin},
    Prefix{codeOf(Keyword::cos), Op::cos},
    Prefix{codeOf(Keyword::tan), Op::tan},
    Prefix{codeOf(Keyword::asn), Op::asn},
    Prefix{codeOf(Keyword::acs), Op::acs},
    Prefix{codeOf(Keyword::atn), Op::atn},
    Prefix{codeOf(Keyword::ln), Op::ln},
    Prefix{codeOf(Keyword::exp), Op::exp},
    Prefix{codeOf(Keyword::integer), Op::integer},
    Prefix{codeOf(Keyword::sqr), Op::sqr},
    Prefix{codeOf(Keyword::sgn), Op::sgn},
    Prefix{codeOf(Keyword::abs), Op::abs},
    Prefix{codeOf(Keyword::peek), Op::peek},
    Prefix{codeOf(Keyword::in), Op::in},
    Prefix{codeOf(Keyword::usr), Op::usr},
};

template <typename Table>
auto findOperator(const Table& table, int token) {
    const auto found =
        std::find_if(table.begin(), table.end(), [&](const auto& row) { return row.token == token; });
    return found == table.end() ? nullptr : &*found;
}

std::string operatorName(int token) {
    return isKeyword(token) ? std::string(spelling(static_cast<Keyword>(token)))
                            : fmt::format("'{}'", static_cast<char>(token));
}

}  // namespace

void requireType(const Expression& expression, Type type, std::string_view user) {
    if (expression.type == type) return;
    throw SyntaxError{expression.span.begin,
                      type == Type::number
                          ? fmt::format("{} needs a number, but this is a string (VAL gives its value)", user)
                          : fmt::format("{} needs a string, but this is a number (STR$ gives its digits)", user)};
}

Expression ExpressionParser::of(Type type, std::string_view user) {
    Expression expression = any();
    requireType(expression, type, user);
    return expression;
}

// expression -> operand { infix expression }, taking only the operators that bind tighter than `priority`
Expression ExpressionParser::above(int priority) {
    const NestingGuard guard(nesting_, lexer_.offset());
    Expression left = operand();
    noteFinished(left);
    while (const Infix* infix = findOperator(kInfixes, lexer_.peek())) {
        if (infix->priority <= priority) break;
        left = binary(std::move(left));
        noteFinished(left);
    }
    return left;
}

void ExpressionParser::noteFinished(const Expression& part) {
    if (!finished_) return;
    while (!finished_->empty() && finished_->back().span.begin >= part.span.begin) finished_->pop_back();
    finished_->push_back(part);
}

Expression ExpressionParser::binary(Expression left) {
    const Infix& infix = *findOperator(kInfixes, lexer_.peek());
    lexer_.advance();
    Expression right = above(infix.priority);

    const bool compares = infix.priority == kComparisonPriority;
    Op op = infix.op;
    if (left.type == Type::string && op == Op::add) op = Op::concatenate;
    if (left.type == Type::string && op == Op::logicalAnd) op = Op::stringAnd;
    const std::string name = operatorName(infix.token);
    if (op == infix.op && !compares) requireType(left, Type::number, name);
    requireType(right, op == Op::stringAnd ? Type::number : left.type, name + " here");

    const Type type = compares ? Type::number : left.type;
    const Span span = lexer_.spanFrom(left.span.begin);
    return makeExpression(op, type, span, std::move(left), std::move(right));
}

// operand -> { "+" } ( prefix expression | primary { slice } )
Expression ExpressionParser::operand() {
    while (lexer_.sees('+')) lexer_.advance();
    if (findOperator(kPrefixes, lexer_.peek())) return prefixed();
    const std::size_t begin = lexer_.offset();
    Expression expression = primary();
    expression.span = lexer_.spanFrom(begin);
    return slices(std::move(expression));
}

Expression ExpressionParser::prefixed() {
    const std::size_t begin = lexer_.offset();
    const Prefix& prefix = *findOperator(kPrefixes, lexer_.peek());
    lexer_.advance();
    Expression argument = above(prefix.priority);
    const bool namesUdg = prefix.op == Op::usr && argument.type == Type::string;
    if (!namesUdg) requireType(argument, prefix.argument, operatorName(prefix.token));
    return makeExpression(namesUdg ? Op::usrString : prefix.op, prefix.result, lexer_.spanFrom(begin),
                          std::move(argument));
}

// primary -> number | string | reference | "(" expression ")" | keywordPrimary
Expression ExpressionParser::primary() {
    if (isDigit(lexer_.peek()) || lexer_.sees('.') || lexer_.sees(Keyword::bin))
        return {.op = Op::numberLiteral, .value = lexer_.readNumber()};
    if (lexer_.sees('"')) return {.op = Op::stringLiteral, .type = Type::string, .text = lexer_.readString()};
    if (isLetter(lexer_.peek())) return reference();
    if (!lexer_.accept('(')) return keywordPrimary();
    Expression inner = any();
    lexer_.expect(')', "a closing bracket");
    const Type type = inner.type;
    return makeExpression(Op::brackets, type, {}, std::move(inner));
}

// keywordPrimary -> RND | PI | INKEY$ [ "#" operand ] | FN call | ( POINT | ATTR | SCREEN$ ) coordinates
Expression ExpressionParser::keywordPrimary() {
    if (lexer_.accept(Keyword::rnd)) {
        if (lexer_.sees('(')) lexer_.fail("RND takes no argument: try RND alone, or INT (RND*6)+1 for a die");
        return {.op = Op::rnd};
    }
    if (lexer_.accept(Keyword::inkey)) {
        if (!lexer_.accept('#')) return {.op = Op::inkey, .type = Type::string};
        Expression stream = above(kFunctionPriority);
        requireType(stream, Type::number, "INKEY$#");
        return makeExpression(Op::inkeyStream, Type::string, {}, std::move(stream));
    }
    if (lexer_.accept(Keyword::pi)) return {.op = Op::pi};
    if (lexer_.accept(Keyword::fn)) return call();
    if (lexer_.accept(Keyword::point)) return coordinates(Op::point, Type::number);
    if (lexer_.accept(Keyword::attr)) return coordinates(Op::attr, Type::number);
    if (lexer_.accept(Keyword::screen)) return coordinates(Op::screen, Type::string);
    lexer_.failExpecting("a number, a string or a variable");
}

// reference -> name [ "(" subscripts ")" ]
Expression ExpressionParser::reference() {
    const std::size_t begin = lexer_.offset();
    Expression variable{.op = Op::variable, .text = lexer_.readName()};
    const std::string& name = variable.text;
    variable.type = typeOfName(name);
    if (variable.type == Type::string) {
        if (name.size() > 2)
            throw SyntaxError{begin, fmt::format("a string's name is one letter: try {}$", name[0])};
        variable.op = Op::stringVariable;
    } else if (lexer_.sees('(')) {
        if (name.size() > 1)
            throw SyntaxError{begin, fmt::format("an array's name is one letter: try {}(", name[0])};
        variable.op = Op::element;
    }
    if (lexer_.accept('(')) subscripts(variable);
    variable.span = lexer_.spanFrom(begin);
    return variable;
}

// subscripts -> expression { "," expression }, where the last of a string's may be a range
void ExpressionParser::subscripts(Expression& array) {
    do {
        addOperand(array, array.type == Type::string ? positionOrRange() : of(Type::number, "a subscript"));
    } while (array.operands.back().op != Op::range && lexer_.accept(','));
    lexer_.expect(')', "a closing bracket");
}

// positionOrRange -> expression | [ [ expression ] TO [ expression ] ]
Expression ExpressionParser::positionOrRange() {
    const std::size_t begin = lexer_.offset();
    Expression from;
    Expression to;
    if (!lexer_.sees(Keyword::to) && !lexer_.sees(')')) {
        from = of(Type::number, "a position in a string");
        if (!lexer_.sees(Keyword::to)) return from;
    }
    if (lexer_.accept(Keyword::to) && !lexer_.sees(')')) to = of(Type::number, "a position in a string");
    return makeExpression(Op::range, Type::number, lexer_.spanFrom(begin), std::move(from), std::move(to));
}

// slice -> "(" positionOrRange ")"
Expression ExpressionParser::slices(Expression string) {
    while (string.type == Type::string && lexer_.accept('(')) {
        Expression range = positionOrRange();
        lexer_.expect(')', "TO or a closing bracket");
        const Span span = lexer_.spanFrom(string.span.begin);
        string = makeExpression(Op::slice, Type::string, span, std::move(string), std::move(range));
    }
    return string;
}

// target -> reference { slice }
Expression ExpressionParser::target() {
    if (!isLetter(lexer_.peek())) lexer_.failExpecting("a variable's name");
    return slices(reference());
}

Expression ExpressionParser::functionName() {
    const std::size_t begin = lexer_.offset();
    if (!isLetter(lexer_.peek())) lexer_.failExpecting("a function's one-letter name");
    Expression function{.op = Op::call, .text = lexer_.readName()};
    function.type = typeOfName(function.text);
    function.span = lexer_.spanFrom(begin);
    if (function.text.size() > (function.type == Type::string ? 2U : 1U))
        throw SyntaxError{begin, fmt::format("a function's name is one letter: try FN {}", function.text[0])};
    lexer_.expect('(', "brackets after the function's name, even empty ones");
    return function;
}

// call -> name "(" [ expression { "," expression } ] ")"
Expression ExpressionParser::call() {
    Expression function = functionName();
    if (lexer_.accept(')')) return function;
    do addOperand(function, any());
    while (lexer_.accept(','));
    lexer_.expect(')', "a comma or a closing bracket");
    return function;
}

// coordinates -> "(" expression "," expression ")"
Expression ExpressionParser::coordinates(Op op, Type type) {
    lexer_.expect('(', "two numbers in brackets");
    Expression first = of(Type::number, "a position on the screen");
    lexer_.expect(',', "a comma and a second number");
    Expression second = of(Type::number, "a position on the screen");
    lexer_.expect(')', "a closing bracket");
    return makeExpression(op, type, {}, std::move(first), std::move(second));
}

}  // namespace inkey::syntax
