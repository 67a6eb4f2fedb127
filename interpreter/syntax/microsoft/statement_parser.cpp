#include "interpreter/syntax/microsoft/statement_parser.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "interpreter/syntax/expression_parser.hpp"
#include "interpreter/syntax/microsoft/fields.hpp"
#include "interpreter/syntax/microsoft/print_input_parser.hpp"
#include "interpreter/syntax/microsoft/statement_builder.hpp"

namespace inkey::syntax::microsoft {
namespace {

class StatementParser : StatementBuilder {
public:
    using StatementBuilder::StatementBuilder;

    std::vector<Statement> parse(bool afterThenOrElse);

    void nothing() {}
    void line() { add(expressions.lineNumber()); }
    void optionalLine();
    void rem() { lexer.skip(lexer.rest().size()); }
    void let();
    void overwrite();
    void swapTargets();
    void dim();
    void ifThen();
    void on();
    void forLoop();
    void next();
    void whileLoop() { condition("WHILE"); }
    void defFn();
    template <char suffix>
    void defType();
    void optionBase();
    void read();
    void data();
    void print() { parsePrint(*this, false); }
    void lprint() { parsePrint(*this, true); }
    void input() { parseInput(*this, Item::Kind::input); }
    void lineInput();
    void key();
    void width();
    void clear();
    void randomize();

private:
    bool seesAssignment() const;
    void condition(std::string_view user);
    void loopVariable();
    char letter();
};

struct Form {
    std::string_view keyword;
    Command command;
    void (StatementParser::*parseRest)();
};

constexpr std::array kForms = {
    Form{"PRINT", Command::teletypePrint, &StatementParser::print},
    Form{"LPRINT", Command::teletypePrint, &StatementParser::lprint},
    Form{"LET", Command::let, &StatementParser::let},
    Form{"MID$", Command::overwrite, &StatementParser::overwrite},
    Form{"SWAP", Command::swap, &StatementParser::swapTargets},
    Form{"IF", Command::ifThen, &StatementParser::ifThen},
    Form{"ELSE", Command::orElse, &StatementParser::nothing},
    Form{"GOTO", Command::goTo, &StatementParser::line},
    Form{"GOSUB", Command::goSub, &StatementParser::line},
    Form{"RETURN", Command::returnFromSub, &StatementParser::nothing},
    Form{"ON", Command::onGoTo, &StatementParser::on},
    Form{"FOR", Command::stackedFor, &StatementParser::forLoop},
    Form{"NEXT", Command::stackedNext, &StatementParser::next},
    Form{"WHILE", Command::whileLoop, &StatementParser::whileLoop},
    Form{"WEND", Command::wend, &StatementParser::nothing},
    Form{"REM", Command::rem, &StatementParser::rem},
    Form{"'", Command::rem, &StatementParser::rem},
    Form{"DIM", Command::dimList, &StatementParser::dim},
    Form{"DEF", Command::defFn, &StatementParser::defFn},
    Form{"DEFINT", Command::defType, &StatementParser::defType<'%'>},
    Form{"DEFSNG", Command::defType, &StatementParser::defType<'!'>},
    Form{"DEFDBL", Command::defType, &StatementParser::defType<'#'>},
    Form{"DEFSTR", Command::defType, &StatementParser::defType<'$'>},
    Form{"OPTION", Command::optionBase, &StatementParser::optionBase},
    Form{"READ", Command::readText, &StatementParser::read},
    Form{"DATA", Command::data, &StatementParser::data},
    Form{"RESTORE", Command::restore, &StatementParser::optionalLine},
    Form{"INPUT", Command::teletypeInput, &StatementParser::input},
    Form{"LINE", Command::teletypeInput, &StatementParser::lineInput},
    Form{"BEEP", Command::bell, &StatementParser::nothing},
    Form{"KEY", Command::ignored, &StatementParser::key},
    Form{"WIDTH", Command::ignored, &StatementParser::width},
    Form{"CLS", Command::cls, &StatementParser::nothing},
    Form{"CLEAR", Command::clearVariables, &StatementParser::clear},
    Form{"RUN", Command::run, &StatementParser::optionalLine},
    Form{"RANDOMIZE", Command::reseed, &StatementParser::randomize},
    Form{"STOP", Command::stop, &StatementParser::nothing},
    Form{"END", Command::end, &StatementParser::nothing},
};

// statement -> [ assignment | keyword operands | line ], with a bare line only after THEN or ELSE.
std::vector<Statement> StatementParser::parse(bool afterThenOrElse) {
    const auto form = std::ranges::find_if(kForms, [&](const Form& row) { return lexer.sees(row.keyword); });
    if (seesAssignment()) {
        begin(Command::let);
        let();
    } else if (form != kForms.end()) {
        begin(form->command);
        lexer.advance();
        (this->*form->parseRest)();
    } else if (afterThenOrElse && lexer.token() == Token::number) {
        begin(Command::goTo);
        line();
    } else if (lexer.token() == Token::name) {
        lexer.fail("this is not a statement that inkey knows, and no = follows it");
    } else if (lexer.sees("TIME$")) {
        lexer.fail("setting TIME$ is not supported");
    } else {
        if (!lexer.atStatementEnd()) lexer.failExpecting("a statement such as PRINT, or an assignment");
        begin(Command::empty);
    }
    // Those machines never read past a jump's line number, so a remark there needs no colon.
    const bool jumps = current().command == Command::goTo || current().command == Command::goSub;
    if (!governsNext(current()) && !lexer.atStatementEnd() && !(jumps && lexer.sees("REM")))
        lexer.failExpecting("a colon or the end of the line");
    return finish();
}

// WHILE (A)=1 is a loop, though it could be read as an assignment to an array.
bool StatementParser::seesAssignment() const {
    if (!lexer.seesName()) return false;
    const Lexer ahead = lexer.next();
    return ahead.sees("=") || (ahead.sees("(") && !lexer.sees("WHILE"));
}

void StatementParser::optionalLine() {
    if (lexer.token() == Token::string) lexer.fail("files are not supported");
    if (!lexer.atStatementEnd()) line();
}

// [ LET ] target "=" expression
void StatementParser::let() {
    Expression target = expressions.target();
    lexer.expect("=", "= and a value");
    Expression value =
        expressions.valueFor(target, target.type == Type::string ? "a name with $" : "a name with no $");
    add(std::move(target));
    add(std::move(value));
}

// MID$ "(" target "," expression [ "," expression ] ")" "=" expression
void StatementParser::overwrite() {
    lexer.expect("(", "a bracket after MID$");
    requireType(add(expressions.target()), Type::string, "MID$");
    lexer.expect(",", "a comma and where to start");
    add(expressions.of(Type::number, "MID$"));
    if (lexer.accept(",")) add(expressions.of(Type::number, "MID$"));
    lexer.expect(")", "a closing bracket");
    lexer.expect("=", "= and a string");
    add(expressions.of(Type::string, "MID$"));
}

// SWAP target "," target
void StatementParser::swapTargets() {
    const bool isInteger = add(expressions.target()).text.ends_with('%');
    lexer.expect(",", "a comma and another variable");
    const Expression& second = add(expressions.target());
    if (second.type != current().operands[0].type || second.text.ends_with('%') != isInteger)
        throw SyntaxError{second.span.begin, "SWAP needs two variables of one type"};
}

// DIM target { "," target }, where a plain variable only asked for its place in memory.
void StatementParser::dim() {
    read();
    std::erase_if(current().operands, [](const Expression& target) { return target.operands.empty(); });
}

// Only whether it is zero matters, so a comparison need not be made -1.
void StatementParser::condition(std::string_view user) {
    Expression tested = expressions.of(Type::number, user);
    add(std::move(tested.op == Op::negate ? tested.operands[0] : tested));
}

// IF expression THEN, where a GOTO needs no THEN.
void StatementParser::ifThen() {
    condition("IF");
    if (!lexer.sees("GOTO")) lexer.expect("THEN", "THEN after the condition");
}

// ON expression ( GOTO | GOSUB ) line { "," line }
void StatementParser::on() {
    add(expressions.of(Type::number, "ON"));
    if (lexer.accept("GOSUB"))
        current().command = Command::onGoSub;
    else
        lexer.expect("GOTO", "GOTO or GOSUB");
    do line();
    while (lexer.accept(","));
}

void StatementParser::loopVariable() { requireType(add(expressions.simpleTarget()), Type::number, "a loop"); }

// FOR name "=" expression TO expression [ STEP expression ]
void StatementParser::forLoop() {
    loopVariable();
    lexer.expect("=", "= and the loop's first value");
    add(expressions.valueFor(current().operands[0], "FOR"));
    lexer.expect("TO", "TO and the loop's last value");
    add(expressions.valueFor(current().operands[0], "TO"));
    if (lexer.accept("STEP")) add(expressions.valueFor(current().operands[0], "STEP"));
}

// NEXT [ name { "," name } ]
void StatementParser::next() {
    if (lexer.atStatementEnd()) return;
    for (loopVariable(); lexer.accept(","); loopVariable()) begin(Command::stackedNext);
}

// DEF FN name [ "(" name { "," name } ")" ] "=" expression
void StatementParser::defFn() {
    if (lexer.word() == "seg") throw SyntaxError{current().span.begin, "DEF SEG is not supported"};
    Expression call = expressions.functionName();
    if (lexer.accept("(")) {
        do call.operands.push_back(expressions.simpleTarget());
        while (lexer.accept(","));
        lexer.expect(")", "a closing bracket");
    }
    lexer.expect("=", "= and the function's value");
    Expression body = expressions.bodyOf(call);
    add(std::move(call));
    add(std::move(body));
}

char StatementParser::letter() {
    if (lexer.token() != Token::name || lexer.word().size() != 1) lexer.failExpecting("a letter");
    return lexer.take()[0];
}

// ( DEFINT | DEFSNG | DEFDBL | DEFSTR ) letter [ "-" letter ] { "," letter [ "-" letter ] }
template <char suffix>
void StatementParser::defType() {
    const std::size_t start = lexer.offset();
    std::string letters(1, suffix);
    do {
        const char first = letter();
        const char last = lexer.accept("-") ? letter() : first;
        for (char each = first; each <= last; ++each) letters += each;
    } while (lexer.accept(","));
    add({.op = Op::stringLiteral, .type = Type::string, .span = lexer.spanFrom(start), .text = letters});
}

// OPTION BASE ( "0" | "1" )
void StatementParser::optionBase() {
    constexpr std::string_view kBase = "base";
    if (!lexer.word().starts_with(kBase)) lexer.failExpecting("BASE");
    lexer.skip(kBase.size());
    const std::size_t start = lexer.offset();
    const Expression& base = add(expressions.any());
    if (base.op != Op::numberLiteral || (base.value.bits() != 0 && base.value.bits() != 1))
        throw SyntaxError{start, "OPTION BASE takes 0 or 1"};
}

// READ target { "," target }
void StatementParser::read() {
    do add(expressions.target());
    while (lexer.accept(","));
}

// DATA field { "," field }
void StatementParser::data() {
    const std::string_view text = lexer.rest().substr(0, lengthOfStatement(lexer.rest()));
    const auto fields = splitFields(text);
    if (!fields) lexer.fail("in DATA a comma must follow a closing quote");
    for (const std::string_view field : *fields) {
        const auto start = static_cast<std::uint32_t>(lexer.offset() + (field.data() - text.data()));
        add({.op = Op::stringLiteral,
             .type = Type::string,
             .span = {start, start + static_cast<std::uint32_t>(field.size())},
             .text = std::string(field)});
    }
    lexer.skip(text.size());
}

// LINE INPUT ...
void StatementParser::lineInput() {
    if (!lexer.accept("INPUT"))
        throw SyntaxError{current().span.begin, "LINE is not supported, except in LINE INPUT"};
    parseInput(*this, Item::Kind::inputLine);
}

// KEY ( OFF | ON ), which hid and showed the labels of the function keys.
void StatementParser::key() {
    if (!lexer.accept("OFF") && !lexer.accept("ON"))
        throw SyntaxError{current().span.begin, "KEY is not supported, except in KEY OFF and KEY ON"};
}

// WIDTH [ LPRINT ] expression { "," expression }
void StatementParser::width() {
    lexer.accept("LPRINT");
    do add(expressions.any());
    while (lexer.accept(","));
}

// CLEAR { "," | expression }, where the numbers asked for room, of which there is plenty.
void StatementParser::clear() {
    while (!lexer.atStatementEnd())
        if (!lexer.accept(",")) add(expressions.of(Type::number, "CLEAR"));
}

// RANDOMIZE [ expression ]
// A seed made from the time asks for chance, but this clock always starts at zero, so it is the bare form.
void StatementParser::randomize() {
    if (lexer.atStatementEnd()) return;
    Expression seed = expressions.of(Type::number, "RANDOMIZE");
    const auto readsClock = [](const Expression& part) { return part.op == Op::time || part.op == Op::timer; };
    if (!hasPart(seed, readsClock)) add(std::move(seed));
}

}  // namespace

std::vector<Statement> parseStatement(Lexer& lexer, bool afterThenOrElse) {
    return StatementParser(lexer).parse(afterThenOrElse);
}

}  // namespace inkey::syntax::microsoft
