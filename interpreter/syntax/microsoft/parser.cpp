#include "interpreter/syntax/microsoft/parser.hpp"

#include <iterator>

#include "interpreter/syntax/microsoft/expression_parser.hpp"
#include "interpreter/syntax/microsoft/fields.hpp"
#include "interpreter/syntax/microsoft/statement_parser.hpp"

namespace inkey::syntax::microsoft {
namespace {

class LineParser {
public:
    explicit LineParser(std::string_view text) : text_(text), lexer_(text, 0, spacing_) {}

    // line -> statement { [ ":" ] statement }, with no colon only after THEN and round ELSE.
    ParsedLine parse() {
        do statementOrNonsense();
        while (lexer_.accept(":") || lexer_.token() != Token::end);
        return std::move(line_);
    }

private:
    // Whichever spacing the last statement had is tried first, since a line tends to be typed one way.
    void statementOrNonsense() {
        const std::size_t begin = lexer_.offset();
        const std::optional<SyntaxError> error = attempt(begin, spacing_);
        if (!error || !attempt(begin, spacing_ == Spacing::crunched ? Spacing::wholeWords : Spacing::crunched))
            return;
        lexer_ = Lexer(text_, begin + lengthOfStatement(text_.substr(begin)), spacing_);
        line_.errors.push_back(*error);
        line_.statements.push_back(
            {.command = Command::nonsense, .span = lexer_.spanFrom(begin), .cause = error->message});
    }

    std::optional<SyntaxError> attempt(std::size_t begin, Spacing spacing) {
        try {
            lexer_ = Lexer(text_, begin, spacing);
            std::ranges::move(parseStatement(lexer_), std::back_inserter(line_.statements));
            spacing_ = spacing;
            return std::nullopt;
        } catch (const SyntaxError& error) {
            return error;
        }
    }

    std::string_view text_;
    Spacing spacing_ = Spacing::wholeWords;
    Lexer lexer_;
    ParsedLine line_;
};

}  // namespace

ParsedLine parseLine(std::string_view text) { return LineParser(text).parse(); }

Expression parseExpression(std::string_view text) {
    Lexer lexer(text, 0, Spacing::wholeWords);
    Expression expression = ExpressionParser(lexer).any();
    if (lexer.token() != Token::end) lexer.failExpecting("an operator or the end of the expression");
    return expression;
}

}  // namespace inkey::syntax::microsoft
