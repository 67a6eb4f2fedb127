#include "interpreter/syntax/statement_parser.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "interpreter/syntax/item_parser.hpp"
#include "interpreter/syntax/nesting.hpp"

namespace inkey::syntax {
namespace {

class StatementParser {
public:
    explicit StatementParser(Lexer& lexer, std::vector<Expression>* finished = nullptr)
        : lexer_(lexer), expressions_(lexer, finished) {}

    Statement parse();
    /// Reads the keyword and all that it takes, whatever follows.
    Statement& parseCommand();
    /// After a failure: what has been read, with `junk` for the part that was being read.
    Statement endWith(Expression junk);

    void nothing() {}
    void oneNumber() { operand(Type::number); }
    void optionalNumber();
    void twoNumbers();
    void oneString() { operand(Type::string); }
    void twoStrings();
    void open();
    void rem() { lexer_.skipRestOfLine(); }
    void let();
    void dim();
    void ifThen();
    void forLoop();
    void loopVariable();
    void defFn();
    void read();
    void data();
    void print() { items_.printList(); }
    void input() { items_.inputList(); }
    void list();
    void plot();
    void draw();
    void circle();
    void tape();
    void play();
    void catalogue();
    void erase();

private:
    [[noreturn]] void failWithoutKeyword();
    void operand(Type type) { statement_.operands.push_back(expressions_.of(type, name_)); }
    void furtherOperand(Type type);
    void tapeArray();
    void tapeCode();

    Lexer& lexer_;
    Statement statement_;
    ExpressionParser expressions_;
    ItemParser items_{lexer_, expressions_, statement_.items};
    std::string_view name_;
};

struct Form {
    Keyword keyword;
    Command command;
    void (StatementParser::*parseRest)();
};

constexpr std::array kForms = {
    Form{Keyword::let, Command::let, &StatementParser::let},
    Form{Keyword::print, Command::print, &StatementParser::print},
    Form{Keyword::ifThen, Command::ifThen, &StatementParser::ifThen},
    Form{Keyword::goTo, Command::goTo, &StatementParser::oneNumber},
    Form{Keyword::goSub, Command::goSub, &StatementParser::oneNumber},
    Form{Keyword::returnFromSub, Command::returnFromSub, &StatementParser::nothing},
    Form{Keyword::forLoop, Command::forLoop, &StatementParser::forLoop},
    Form{Keyword::next, Command::next, &StatementParser::loopVariable},
    Form{Keyword::rem, Command::rem, &StatementParser::rem},
    Form{Keyword::dim, Command::dim, &StatementParser::dim},
    Form{Keyword::defFn, Command::defFn, &StatementParser::defFn},
    Form{Keyword::read, Command::read, &StatementParser::read},
    Form{Keyword::data, Command::data, &StatementParser::data},
    Form{Keyword::restore, Command::restore, &StatementParser::optionalNumber},
    Form{Keyword::stop, Command::stop, &StatementParser::nothing},
    Form{Keyword::continueRun, Command::continueRun, &StatementParser::nothing},
    Form{Keyword::run, Command::run, &StatementParser::optionalNumber},
    Form{Keyword::clear, Command::clear, &StatementParser::optionalNumber},
    Form{Keyword::newProgram, Command::newProgram, &StatementParser::nothing},
    Form{Keyword::lprint, Command::lprint, &StatementParser::print},
    Form{Keyword::input, Command::input, &StatementParser::input},
    Form{Keyword::list, Command::list, &StatementParser::list},
    Form{Keyword::llist, Command::llist, &StatementParser::list},
    Form{Keyword::plot, Command::plot, &StatementParser::plot},
    Form{Keyword::draw, Command::draw, &StatementParser::draw},
    Form{Keyword::circle, Command::circle, &StatementParser::circle},
    Form{Keyword::cls, Command::cls, &StatementParser::nothing},
    Form{Keyword::border, Command::border, &StatementParser::oneNumber},
    Form{Keyword::copy, Command::copy, &StatementParser::nothing},
    Form{Keyword::open, Command::open, &StatementParser::open},
    Form{Keyword::close, Command::close, &StatementParser::oneNumber},
    Form{Keyword::beep, Command::beep, &StatementParser::twoNumbers},
    Form{Keyword::pause, Command::pause, &StatementParser::oneNumber},
    Form{Keyword::poke, Command::poke, &StatementParser::twoNumbers},
    Form{Keyword::out, Command::out, &StatementParser::twoNumbers},
    Form{Keyword::randomize, Command::randomize, &StatementParser::optionalNumber},
    Form{Keyword::save, Command::save, &StatementParser::tape},
    Form{Keyword::load, Command::load, &StatementParser::tape},
    Form{Keyword::verify, Command::verify, &StatementParser::tape},
    Form{Keyword::merge, Command::merge, &StatementParser::tape},
    Form{Keyword::cat, Command::microdrive, &StatementParser::catalogue},
    Form{Keyword::format, Command::microdrive, &StatementParser::oneString},
    Form{Keyword::erase, Command::microdrive, &StatementParser::erase},
    Form{Keyword::move, Command::microdrive, &StatementParser::twoStrings},
    Form{Keyword::play, Command::play, &StatementParser::play},
    Form{Keyword::spectrum, Command::spectrum, &StatementParser::nothing},
};

Statement StatementParser::parse() {
    const std::size_t begin = lexer_.offset();
    parseCommand();
    if (statement_.command != Command::ifThen && !lexer_.atStatementEnd())
        lexer_.failExpecting("a colon or the end of the line");
    statement_.span = lexer_.spanFrom(begin);
    return std::move(statement_);
}

// statement -> [ colour | keyword operands ]
Statement& StatementParser::parseCommand() {
    if (items_.colour()) {
        statement_.command = Command::colour;
    } else if (!lexer_.atStatementEnd()) {
        const auto form =
            std::find_if(kForms.begin(), kForms.end(), [&](const Form& row) { return lexer_.sees(row.keyword); });
        if (form == kForms.end()) failWithoutKeyword();
        statement_.command = form->command;
        name_ = spelling(form->keyword);
        lexer_.advance();
        (this->*form->parseRest)();
    }
    return statement_;
}

Statement StatementParser::endWith(Expression junk) {
    const auto dropPartsThatAreKept = [&] {
        std::uint32_t end = 0;
        forEachExpression(statement_, [&](const Expression& part) { end = std::max(end, part.span.end); });
        std::erase_if(junk.operands, [&](const Expression& part) { return part.span.begin < end; });
    };
    switch (statement_.command) {
    case Command::print:
    case Command::lprint:
    case Command::input:
        dropPartsThatAreKept();
        // Machine code in the junk may read the rest of it, and the line is then ended as usual.
        if (!junk.operands.empty())
            statement_.items.insert(statement_.items.end(), {{Item::Kind::value, {junk}}, {Item::Kind::newLine}});
        break;
    case Command::read: break;
    case Command::defFn:
        if (statement_.operands.size() != 1) return {};
        junk.type = statement_.operands[0].type;
        [[fallthrough]];
    case Command::data:
        dropPartsThatAreKept();
        statement_.operands.push_back(std::move(junk));
        break;
    default:
        // The rest do nothing until they have all their values, so any command that takes a value will do.
        return Statement{.command = Command::randomize, .operands = {std::move(junk)}};
    }
    return std::move(statement_);
}

void StatementParser::failWithoutKeyword() {
    const std::size_t begin = lexer_.offset();
    if (isDigit(lexer_.peek()))
        throw SyntaxError{begin, fmt::format("a jump needs GO TO: try GO TO {}", lexer_.readName())};
    if (!isLetter(lexer_.peek())) lexer_.failExpecting("a statement such as PRINT or LET");
    const std::string name = lexer_.readName();
    if (lexer_.sees('=') || lexer_.sees('('))
        throw SyntaxError{begin, fmt::format("an assignment starts with LET: try LET {}{}", name,
                                             lexer_.sees('=') ? "=..." : "(...)=...")};
    if (name == "end") throw SyntaxError{begin, "Sinclair BASIC has no END: try STOP"};
    if (name.starts_with("else")) throw SyntaxError{begin, "Sinclair BASIC has no ELSE: use a second IF"};
    throw SyntaxError{begin, "a statement starts with a keyword such as PRINT or LET: check the spelling"};
}

void StatementParser::furtherOperand(Type type) {
    if (!lexer_.accept(',')) lexer_.failExpecting(fmt::format("a comma and another value for {}", name_));
    operand(type);
}

void StatementParser::optionalNumber() {
    if (!lexer_.atStatementEnd()) oneNumber();
}

void StatementParser::twoNumbers() {
    oneNumber();
    furtherOperand(Type::number);
}

void StatementParser::twoStrings() {
    oneString();
    furtherOperand(Type::string);
}

// OPEN # stream "," channel
void StatementParser::open() {
    oneNumber();
    furtherOperand(Type::string);
}

// LET target "=" expression
void StatementParser::let() {
    const Expression& target = statement_.operands.emplace_back(expressions_.target());
    lexer_.expect('=', "= and a value");
    Expression value =
        expressions_.of(target.type, target.type == Type::string ? "a name with $" : "a name with no $");
    statement_.operands.push_back(std::move(value));
}

// DIM name "(" expression { "," expression } ")"
void StatementParser::dim() {
    const Expression& array = statement_.operands.emplace_back(expressions_.target());
    if (array.operands.empty() || array.op == Op::slice || array.operands.back().op == Op::range)
        throw SyntaxError{array.span.begin, "DIM needs a name and its sizes in brackets: try DIM a(10)"};
    if (lexer_.sees(',')) lexer_.fail("DIM makes one array: give each its own DIM");
}

// IF expression THEN
void StatementParser::ifThen() {
    oneNumber();
    lexer_.expect(Keyword::then, "THEN after the condition");
}

void StatementParser::loopVariable() {
    if (!isLetter(lexer_.peek())) lexer_.fail(fmt::format("{0} needs the loop's variable: try {0} i", name_));
    const Expression& variable = statement_.operands.emplace_back(expressions_.target());
    if (variable.op != Op::variable || variable.text.size() > 1)
        throw SyntaxError{variable.span.begin, fmt::format("a loop's variable is one letter: try {} {}", name_,
                                                           variable.text.substr(0, 1))};
}

// FOR letter "=" expression TO expression [ STEP expression ]
void StatementParser::forLoop() {
    loopVariable();
    lexer_.expect('=', "= and the first value");
    oneNumber();
    lexer_.expect(Keyword::to, "TO and the last value");
    oneNumber();
    if (lexer_.accept(Keyword::step)) oneNumber();
}

// DEF FN name "(" [ name { "," name } ] ")" "=" expression
void StatementParser::defFn() {
    Expression function = expressions_.functionName();
    if (!lexer_.sees(')')) {
        do {
            const std::size_t begin = lexer_.offset();
            Expression parameter{.op = Op::variable, .text = lexer_.readParameterName()};
            parameter.span = lexer_.spanFrom(begin);
            if (parameter.text.ends_with('$')) {
                parameter.op = Op::stringVariable;
                parameter.type = Type::string;
            }
            addOperand(function, std::move(parameter));
        } while (lexer_.accept(','));
    }
    lexer_.expect(')', "a comma or a closing bracket (a parameter's name is one letter)");
    lexer_.expect('=', "= and the function's value");
    const Type type = function.type;
    statement_.operands.push_back(std::move(function));
    operand(type);
}

// READ target { "," target }
void StatementParser::read() {
    do statement_.operands.push_back(expressions_.target());
    while (lexer_.accept(','));
}

// DATA expression { "," expression }
void StatementParser::data() {
    do statement_.operands.push_back(expressions_.any());
    while (lexer_.accept(','));
}

// LIST [ "#" expression [ ( "," | ";" ) line ] | line ]
void StatementParser::list() {
    if (!items_.stream())
        optionalNumber();
    else if (lexer_.accept(',') || lexer_.accept(';'))
        oneNumber();
}

// PLOT { colour ( ";" | "," ) } x "," y
void StatementParser::plot() {
    while (items_.colour())
        if (!lexer_.accept(',')) lexer_.expect(';', "a semicolon after the colour");
    twoNumbers();
}

void StatementParser::draw() {
    plot();
    if (lexer_.accept(',')) oneNumber();
}

void StatementParser::circle() {
    plot();
    furtherOperand(Type::number);
}

// ( SAVE | LOAD | VERIFY | MERGE ) [ "!" ] name [ LINE expression | DATA array | CODE ... | SCREEN$ ]
void StatementParser::tape() {
    statement_.onRamDisc = lexer_.accept('!');
    oneString();
    if (statement_.command == Command::merge) return;
    if (lexer_.accept(Keyword::data))
        tapeArray();
    else if (lexer_.accept(Keyword::code))
        tapeCode();
    else if (lexer_.accept(Keyword::screen))
        statement_.tapeForm = TapeForm::screen;
    else if (statement_.command == Command::save && lexer_.accept(Keyword::line))
        oneNumber();
}

// DATA name "(" ")"
void StatementParser::tapeArray() {
    statement_.tapeForm = TapeForm::array;
    const std::size_t begin = lexer_.offset();
    Expression array{.op = Op::element, .text = lexer_.readName()};
    array.span = lexer_.spanFrom(begin);
    if (array.text.ends_with('$')) {
        array.op = Op::stringVariable;
        array.type = Type::string;
    }
    const bool named = array.text.size() == (array.type == Type::string ? 2U : 1U) && isLetter(array.text[0]);
    if (!named || !lexer_.accept('(') || !lexer_.accept(')'))
        throw SyntaxError{begin, "DATA needs an array's name and empty brackets: try DATA a()"};
    statement_.operands.push_back(std::move(array));
}

// CODE [ start [ "," length ] ], of which SAVE needs both
void StatementParser::tapeCode() {
    statement_.tapeForm = TapeForm::code;
    if (statement_.command == Command::save) return twoNumbers();
    optionalNumber();
    if (lexer_.accept(',')) oneNumber();
}

// PLAY string { "," string }
void StatementParser::play() {
    constexpr std::size_t kMostStrings = 8;
    do {
        if (statement_.operands.size() == kMostStrings) lexer_.fail("PLAY takes at most eight strings");
        oneString();
    } while (lexer_.accept(','));
}

// CAT [ "!" ]
void StatementParser::catalogue() {
    statement_.onRamDisc = lexer_.accept('!');
    if (statement_.onRamDisc) statement_.command = Command::catalogue;
}

// ERASE [ "!" ] name
void StatementParser::erase() {
    statement_.onRamDisc = lexer_.accept('!');
    if (statement_.onRamDisc) statement_.command = Command::erase;
    oneString();
}

}  // namespace

Statement parseStatement(Lexer& lexer) { return StatementParser(lexer).parse(); }

Statement parseUpToJunk(Lexer lexer, const std::string& cause) {
    Expression junk{.op = Op::unreadable, .text = cause};
    StatementParser parser(lexer, &junk.operands);
    try {
        return std::move(parser.parseCommand());
    } catch (const SyntaxError&) {
        return parser.endWith(junk);
    }
}

}  // namespace inkey::syntax
