#include "interpreter/syntax/microsoft/statement_parser.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "interpreter/syntax/expression_parser.hpp"
#include "interpreter/syntax/microsoft/expression_parser.hpp"
#include "interpreter/syntax/microsoft/fields.hpp"

namespace inkey::syntax::microsoft {
namespace {

class StatementParser {
public:
    explicit StatementParser(Lexer& lexer) : lexer_(lexer) {}

    std::vector<Statement> parse();

    void nothing() {}
    void line() { add(expressions_.lineNumber()); }
    void optionalLine();
    void rem() { lexer_.skip(lexer_.rest().size()); }
    void let();
    void dim();
    void ifThen();
    void impliedGoTo();
    void on();
    void forLoop();
    void next();
    void defFn();
    void read();
    void data();
    void print();
    void input();
    void clear();
    void randomize();

private:
    void begin(Command command);
    void finish() { current().span = lexer_.spanFrom(current().span.begin); }
    Statement& current() { return statements_.back(); }
    const Expression& add(Expression operand) { return current().operands.emplace_back(std::move(operand)); }
    void addItem(Item::Kind kind, Expression operand);
    void bareAssignment();
    void loopVariable();
    bool printItem();

    Lexer& lexer_;
    ExpressionParser expressions_{lexer_};
    std::vector<Statement> statements_;
};

struct Form {
    std::string_view keyword;
    Command command;
    void (StatementParser::*parseRest)();
};

constexpr std::array kForms = {
    Form{"PRINT", Command::teletypePrint, &StatementParser::print},
    Form{"LET", Command::let, &StatementParser::let},
    Form{"IF", Command::ifThen, &StatementParser::ifThen},
    Form{"ELSE", Command::orElse, &StatementParser::impliedGoTo},
    Form{"GOTO", Command::goTo, &StatementParser::line},
    Form{"GOSUB", Command::goSub, &StatementParser::line},
    Form{"RETURN", Command::returnFromSub, &StatementParser::nothing},
    Form{"ON", Command::onGoTo, &StatementParser::on},
    Form{"FOR", Command::stackedFor, &StatementParser::forLoop},
    Form{"NEXT", Command::stackedNext, &StatementParser::next},
    Form{"REM", Command::rem, &StatementParser::rem},
    Form{"'", Command::rem, &StatementParser::rem},
    Form{"DIM", Command::dimList, &StatementParser::dim},
    Form{"DEF", Command::defFn, &StatementParser::defFn},
    Form{"READ", Command::readText, &StatementParser::read},
    Form{"DATA", Command::data, &StatementParser::data},
    Form{"RESTORE", Command::restore, &StatementParser::optionalLine},
    Form{"INPUT", Command::teletypeInput, &StatementParser::input},
    Form{"CLS", Command::cls, &StatementParser::nothing},
    Form{"CLEAR", Command::clear, &StatementParser::clear},
    Form{"RUN", Command::run, &StatementParser::optionalLine},
    Form{"RANDOMIZE", Command::reseed, &StatementParser::randomize},
    Form{"STOP", Command::stop, &StatementParser::nothing},
    Form{"END", Command::end, &StatementParser::nothing},
};

// statement -> [ keyword operands | assignment ]
std::vector<Statement> StatementParser::parse() {
    const auto form = std::ranges::find_if(kForms, [&](const Form& row) { return lexer_.sees(row.keyword); });
    begin(form == kForms.end() ? Command::empty : form->command);
    if (form != kForms.end()) {
        lexer_.advance();
        (this->*form->parseRest)();
    } else if (!lexer_.atStatementEnd()) {
        bareAssignment();
    }
    const bool governsNext = current().command == Command::ifThen || current().command == Command::orElse;
    if (!governsNext && !lexer_.atStatementEnd()) lexer_.failExpecting("a colon or the end of the line");
    finish();
    return std::move(statements_);
}

void StatementParser::begin(Command command) {
    if (!statements_.empty()) finish();
    statements_.push_back({.command = command, .span = lexer_.spanFrom(lexer_.offset())});
}

void StatementParser::addItem(Item::Kind kind, Expression operand) {
    current().items.push_back({kind});
    current().items.back().operands.push_back(std::move(operand));
}

void StatementParser::optionalLine() {
    if (!lexer_.atStatementEnd()) line();
}

void StatementParser::bareAssignment() {
    Lexer ahead = lexer_;
    ahead.advance();
    if (lexer_.token() != Token::name) lexer_.failExpecting("a statement such as PRINT, or an assignment");
    if (!ahead.sees("=") && !ahead.sees("("))
        lexer_.fail("this is not a statement that inkey knows, and no = follows it: check the spelling");
    current().command = Command::let;
    let();
}

// [ LET ] target "=" expression
void StatementParser::let() {
    const Type type = add(expressions_.target()).type;
    lexer_.expect("=", "= and a value");
    add(expressions_.of(type, type == Type::string ? "a name with $" : "a name with no $"));
}

// DIM element { "," element }
void StatementParser::dim() {
    read();
    for (const Expression& array : current().operands)
        if (array.operands.empty())
            throw SyntaxError{array.span.begin, "DIM needs a name and its sizes in brackets: try DIM A(10)"};
}

// IF expression ( THEN [ line ] | GOTO line )
void StatementParser::ifThen() {
    Expression condition = expressions_.of(Type::number, "IF");
    // Only whether it is zero matters, so a comparison need not be made -1.
    add(std::move(condition.op == Op::negate ? condition.operands[0] : condition));
    if (lexer_.sees("GOTO")) return;
    lexer_.expect("THEN", "THEN after the condition");
    impliedGoTo();
}

void StatementParser::impliedGoTo() {
    if (lexer_.token() != Token::number) return;
    begin(Command::goTo);
    line();
}

// ON expression ( GOTO | GOSUB ) line { "," line }
void StatementParser::on() {
    add(expressions_.of(Type::number, "ON"));
    if (lexer_.accept("GOSUB"))
        current().command = Command::onGoSub;
    else
        lexer_.expect("GOTO", "GOTO or GOSUB");
    do line();
    while (lexer_.accept(","));
}

void StatementParser::loopVariable() { requireType(add(expressions_.simpleTarget()), Type::number, "a loop"); }

// FOR name "=" expression TO expression [ STEP expression ]
void StatementParser::forLoop() {
    loopVariable();
    lexer_.expect("=", "= and the loop's first value");
    add(expressions_.of(Type::number, "FOR"));
    lexer_.expect("TO", "TO and the loop's last value");
    add(expressions_.of(Type::number, "TO"));
    if (lexer_.accept("STEP")) add(expressions_.of(Type::number, "STEP"));
}

// NEXT [ name { "," name } ]
void StatementParser::next() {
    if (lexer_.atStatementEnd()) return;
    for (loopVariable(); lexer_.accept(","); loopVariable()) begin(Command::stackedNext);
}

// DEF FN name [ "(" name { "," name } ")" ] "=" expression
void StatementParser::defFn() {
    Expression call = expressions_.functionName();
    if (lexer_.accept("(")) {
        do call.operands.push_back(expressions_.simpleTarget());
        while (lexer_.accept(","));
        lexer_.expect(")", "a closing bracket");
    }
    lexer_.expect("=", "= and the function's value");
    Expression body = expressions_.bodyOf(call);
    add(std::move(call));
    add(std::move(body));
}

// READ target { "," target }
void StatementParser::read() {
    do add(expressions_.target());
    while (lexer_.accept(","));
}

// DATA field { "," field }
void StatementParser::data() {
    const std::string_view text = lexer_.rest().substr(0, lengthOfStatement(lexer_.rest()));
    const auto fields = splitFields(text);
    if (!fields) lexer_.fail("in DATA a comma must follow a closing quote");
    for (const std::string_view field : *fields) {
        const auto start = static_cast<std::uint32_t>(lexer_.offset() + (field.data() - text.data()));
        add({.op = Op::stringLiteral,
             .type = Type::string,
             .span = {start, start + static_cast<std::uint32_t>(field.size())},
             .text = std::string(field)});
    }
    lexer_.skip(text.size());
}

// PRINT { printItem }
void StatementParser::print() {
    bool endsLine = true;
    while (!lexer_.atStatementEnd()) endsLine = printItem();
    if (endsLine) current().items.push_back({Item::Kind::newLine});
}

// printItem -> ";" | "," | ( TAB | SPC ) "(" expression ")" | expression
// Gives true for an expression, the only item after which the line ends.
bool StatementParser::printItem() {
    if (lexer_.sees(";") || lexer_.sees(",")) {
        if (lexer_.take() == ",") current().items.push_back({Item::Kind::comma});
        return false;
    }
    if (!lexer_.sees("TAB") && !lexer_.sees("SPC")) {
        addItem(Item::Kind::value, expressions_.any());
        return true;
    }
    const std::string keyword = lexer_.take();
    lexer_.expect("(", fmt::format("a bracket after {}", keyword));
    addItem(keyword == "TAB" ? Item::Kind::tab : Item::Kind::spaces, expressions_.of(Type::number, keyword));
    lexer_.expect(")", "a closing bracket");
    return false;
}

// INPUT [ string ( ";" | "," ) ] target { "," target }
void StatementParser::input() {
    const std::size_t start = lexer_.offset();
    std::string prompt = "? ";
    if (lexer_.token() == Token::string) {
        prompt = lexer_.take();
        if (lexer_.accept(";"))
            prompt += "? ";
        else
            lexer_.expect(",", "; and a variable after the prompt");
    }
    addItem(Item::Kind::value,
            {.op = Op::stringLiteral, .type = Type::string, .span = lexer_.spanFrom(start), .text = prompt});
    do addItem(Item::Kind::input, expressions_.target());
    while (lexer_.accept(","));
}

// CLEAR [ expression ], where the number asked for room for strings, of which there is plenty.
void StatementParser::clear() {
    if (!lexer_.atStatementEnd()) expressions_.of(Type::number, "CLEAR");
}

// RANDOMIZE [ expression ]
// A seed made from the time asks for chance, but this clock always starts at zero, so it is the bare form.
void StatementParser::randomize() {
    if (lexer_.atStatementEnd()) return;
    Expression seed = expressions_.of(Type::number, "RANDOMIZE");
    bool readsClock = false;
    forEachExpression(seed,
                      [&](const Expression& part) { readsClock |= part.op == Op::time || part.op == Op::timer; });
    if (!readsClock) add(std::move(seed));
}

}  // namespace

std::vector<Statement> parseStatement(Lexer& lexer) { return StatementParser(lexer).parse(); }

}  // namespace inkey::syntax::microsoft
