#include "interpreter/syntax/microsoft/print_input_parser.hpp"

#include <fmt/format.h>

#include "interpreter/syntax/expression_parser.hpp"

namespace inkey::syntax::microsoft {
namespace {

void refuseFile(const Lexer& lexer) {
    if (lexer.sees("#")) lexer.fail("files are not supported");
}

class PrintParser {
public:
    PrintParser(StatementBuilder& builder, bool toPrinter) : builder_(builder), toPrinter_(toPrinter) {}

    // print -> { item } [ formatted ]
    void parse() {
        refuseFile(lexer_);
        if (toPrinter_) builder_.addItem(Item::Kind::printer);
        bool endsLine = true;
        while (!lexer_.atStatementEnd()) {
            endsLine = seesKeyword("USING") ? formatted() : item();
            hasPrinted_ = true;
        }
        if (endsLine) builder_.addItem(Item::Kind::newLine);
    }

private:
    bool seesKeyword(std::string_view keyword) const {
        return lexer_.sees(keyword) && !(lexer_.declarations().areKnown && lexer_.seesName());
    }

    bool acceptSeparator() { return lexer_.accept(";") || lexer_.accept(","); }

    /// Goes on in a statement of its own, if anything has to be printed first.
    void continueAs(Command command) {
        if (hasPrinted_) builder_.begin(command);
        if (hasPrinted_ && toPrinter_) builder_.addItem(Item::Kind::printer);
        builder_.current().command = command;
    }

    // item -> ";" | "," | ( TAB | SPC ) "(" expression ")" | expression
    // Gives true for an expression, the only item after which the line ends.
    bool item() {
        if (lexer_.sees(",")) builder_.addItem(Item::Kind::comma);
        if (acceptSeparator()) return false;
        if (!seesKeyword("TAB") && !seesKeyword("SPC")) {
            if (lexer_.sees("INPUT$")) continueAs(Command::teletypePrint);
            builder_.addItem(Item::Kind::value, builder_.expressions.any());
            return true;
        }
        const std::string keyword = lexer_.take();
        lexer_.expect("(", fmt::format("a bracket after {}", keyword));
        builder_.addItem(keyword == "TAB" ? Item::Kind::tab : Item::Kind::spaces,
                         builder_.expressions.of(Type::number, keyword));
        lexer_.expect(")", "a closing bracket");
        return false;
    }

    // formatted -> USING expression ";" expression { ( ";" | "," ) [ expression ] }
    // Gives true if the line ends after it.
    bool formatted() {
        continueAs(Command::printUsing);
        lexer_.advance();
        builder_.add(builder_.expressions.of(Type::string, "USING"));
        if (!acceptSeparator()) lexer_.failExpecting("; and the values to print");
        do {
            builder_.add(builder_.expressions.any());
            if (lexer_.atStatementEnd()) return true;
            if (!acceptSeparator()) lexer_.failExpecting("; and another value");
        } while (!lexer_.atStatementEnd());
        return false;
    }

    StatementBuilder& builder_;
    Lexer& lexer_ = builder_.lexer;
    bool toPrinter_;
    bool hasPrinted_ = false;
};

// prompt -> [ string ( ";" | "," ) ]
Expression prompt(Lexer& lexer, std::string_view question) {
    const std::size_t start = lexer.offset();
    std::string text(question);
    if (lexer.token() == Token::string) {
        text = lexer.take();
        if (lexer.accept(";"))
            text += question;
        else
            lexer.expect(",", "; and a variable after the prompt");
    }
    return {.op = Op::stringLiteral, .type = Type::string, .span = lexer.spanFrom(start), .text = text};
}

}  // namespace

void parsePrint(StatementBuilder& builder, bool toPrinter) { PrintParser(builder, toPrinter).parse(); }

// input -> [ ";" ] prompt target { "," target }, where the semicolon keeps the line open after the answer.
// LINE INPUT has one target, and asks with no question mark.
void parseInput(StatementBuilder& builder, Item::Kind kind) {
    refuseFile(builder.lexer);
    const bool staysOnLine = builder.lexer.accept(";");
    const bool isLine = kind == Item::Kind::inputLine;
    builder.addItem(Item::Kind::value, prompt(builder.lexer, isLine ? "" : "? "));
    do builder.addItem(kind, builder.expressions.target());
    while (!isLine && builder.lexer.accept(","));
    if (isLine) requireType(builder.current().items.back().operands[0], Type::string, "LINE INPUT");
    if (staysOnLine) builder.addItem(Item::Kind::semicolon);
}

}  // namespace inkey::syntax::microsoft
