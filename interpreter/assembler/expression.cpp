#include "interpreter/assembler/expression.hpp"

#include <fmt/format.h>

#include <array>

#include "interpreter/syntax/characters.hpp"

namespace inkey::assembler {
namespace {

constexpr int kDeepestExpression = 100;
constexpr unsigned kAllBits = 0xFFFF;

/// From the loosest to the tightest.
enum Level { Choice, Half, Either, Both, Or, And, Not, Comparison, Sum, Product, Primary };

constexpr unsigned truth(bool isTrue) { return isTrue ? kAllBits : 0; }

struct Operator {
    std::string_view sign;
    Level level;
    unsigned (*apply)(unsigned, unsigned);
};

constexpr auto kOperators = std::to_array<Operator>({
    {"+", Sum, [](unsigned a, unsigned b) { return a + b; }},
    {"-", Sum, [](unsigned a, unsigned b) { return a - b; }},
    {"*", Product, [](unsigned a, unsigned b) { return a * b; }},
    {"/", Product, [](unsigned a, unsigned b) { return b ? a / b : 0; }},
    {"%", Product, [](unsigned a, unsigned b) { return b ? a % b : 0; }},
    {"<<", Product, [](unsigned a, unsigned b) { return b < 16 ? a << b : 0; }},
    {">>", Product, [](unsigned a, unsigned b) { return b < 16 ? a >> b : 0; }},
    {"=", Comparison, [](unsigned a, unsigned b) { return truth(a == b); }},
    {"!=", Comparison, [](unsigned a, unsigned b) { return truth(a != b); }},
    {"<", Comparison, [](unsigned a, unsigned b) { return truth(a < b); }},
    {"<=", Comparison, [](unsigned a, unsigned b) { return truth(a <= b); }},
    {">", Comparison, [](unsigned a, unsigned b) { return truth(a > b); }},
    {">=", Comparison, [](unsigned a, unsigned b) { return truth(a >= b); }},
    {"AND", And, [](unsigned a, unsigned b) { return a & b; }},
    {"OR", Or, [](unsigned a, unsigned b) { return a | b; }},
    {"XOR", Or, [](unsigned a, unsigned b) { return a ^ b; }},
    {"&&", Both, [](unsigned a, unsigned b) { return truth(a && b); }},
    {"||", Either, [](unsigned a, unsigned b) { return truth(a || b); }},
});

/// In a branch that is not taken, `isLive` is false: it is parsed, and may name what does not exist.
class Evaluator {
public:
    Evaluator(Cursor& cursor, Surroundings& context) : cursor_(cursor), context_(context) {}

    unsigned expression(int loosest, bool isLive) {
        if (++depth_ > kDeepestExpression) throw Mistake{"the expression is nested too deeply"};
        unsigned value = operand(isLive) & kAllBits;
        for (const Operator* op = nullptr; (op = nextOperator()) && op->level >= loosest;) {
            cursor_.next();
            const bool isDecided = op->level == (value ? Either : Both);
            const unsigned right = expression(op->level + 1, isLive && !isDecided);
            if (isLive && !right && (op->sign == "/" || op->sign == "%")) context_.complain("division by zero");
            value = op->apply(value, right) & kAllBits;
        }
        if (loosest == Choice && cursor_.take("?")) {
            const unsigned ifTrue = expression(Choice, isLive && value);
            cursor_.expect(":");
            const unsigned ifFalse = expression(Choice, isLive && !value);
            value = value ? ifTrue : ifFalse;
        }
        --depth_;
        return value;
    }

private:
    const Operator* nextOperator() const {
        if (cursor_.peek().kind != Token::Kind::Reserved) return nullptr;
        for (const Operator& each : kOperators)
            if (each.sign == cursor_.peek().text) return &each;
        return nullptr;
    }

    unsigned operand(bool isLive) {
        const Token& token = cursor_.peek();
        if (token.kind == Token::Kind::Number) return cursor_.next().value;
        if (token.kind == Token::Kind::Name) {
            cursor_.next();
            return isLive ? context_.valueOf(token.text) : 0;
        }
        if (token.kind == Token::Kind::String && token.text.size() == 1)
            return syntax::byteOf(cursor_.next().text[0]);
        if (cursor_.take("$")) return context_.here();
        if (cursor_.take("(")) {
            const unsigned value = expression(Choice, isLive);
            cursor_.expect(")");
            return value;
        }
        if (cursor_.take("+")) return expression(Primary, isLive);
        if (cursor_.take("-")) return negation(isLive);
        if (cursor_.take("NOT")) return ~expression(Not, isLive);
        if (cursor_.take("!")) return truth(!expression(Not, isLive));
        if (cursor_.take("HIGH")) return expression(Half, isLive) >> 8;
        if (cursor_.take("LOW")) return expression(Half, isLive) & 0xFF;
        if (cursor_.take("DEFINED")) return truth(context_.isDefined(cursor_.expect(Token::Kind::Name, "a name")));
        if (cursor_.take("NUL")) return truth(cursor_.item().empty());
        cursor_.failExpecting("a value");
    }

    /// pasmo takes -1+2 for -3, and other assemblers for 1. Either answer would be silently wrong for someone.
    unsigned negation(bool isLive) {
        const unsigned value = expression(Product, isLive);
        if (const Operator* op = nextOperator(); op && op->level > Not)
            throw Mistake{fmt::format("assemblers differ on -a{0}b: write (-a){0}b or -(a{0}b)", op->sign)};
        return -value;
    }

    Cursor& cursor_;
    Surroundings& context_;
    int depth_ = 0;
};

}  // namespace

int evaluate(Cursor& cursor, Surroundings& context) {
    return static_cast<int>(Evaluator(cursor, context).expression(Choice, true));
}

char asByte(int value, Surroundings& context) {
    if (value > 0xFF && value < 0xFF00)
        context.complain(fmt::format("{} does not fit in a byte: LOW gives its low one", value));
    return static_cast<char>(value);
}

}  // namespace inkey::assembler
