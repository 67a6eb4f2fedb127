#include "interpreter/syntax/microsoft/parser.hpp"

#include <algorithm>
#include <iterator>

#include "interpreter/syntax/microsoft/expression_parser.hpp"
#include "interpreter/syntax/microsoft/fields.hpp"
#include "interpreter/syntax/microsoft/statement_parser.hpp"

namespace inkey::syntax::microsoft {
namespace {

/// One statement, read with one spacing.
struct Attempt {
    Lexer lexer;  ///< After it.
    bool startsWithKeyword = false;
    std::vector<Statement> statements;
    std::optional<SyntaxError> error;

    Command command() const { return statements.back().command; }
};

class LineParser {
public:
    LineParser(std::string_view text, const Declarations& declarations)
        : text_(text), declarations_(declarations) {}

    // line -> statement { [ ":" ] statement }, with no colon only after THEN and round ELSE.
    LineReading parse() {
        for (bool afterColon = true; afterColon || lexer_.token() != Token::end; afterColon = lexer_.accept(":"))
            statementOrNonsense(!afterColon && governsNext(statements_.back()));
        return std::move(reading_);
    }

private:
    Lexer lexerAt(std::size_t offset, Spacing spacing) const { return {text_, offset, spacing, declarations_}; }

    void statementOrNonsense(bool afterThenOrElse) {
        Attempt whole = attempt(Spacing::wholeWords, afterThenOrElse);
        if (!whole.error && !mayBeCrunched(whole)) return take(whole);
        Attempt crunched = attempt(Spacing::crunched, afterThenOrElse);
        if (!crunched.error && (whole.error || isLikelier(crunched, whole))) {
            reading_.isCrunched |= crunched.command() != Command::rem;
            return take(crunched);
        }
        if (!whole.error) return take(whole);
        const bool explainsMore =
            crunched.error->offset > whole.error->offset || namesUnsupportedWord(*crunched.error);
        addNonsense(declarations_.isCrunched && explainsMore ? *crunched.error : *whole.error);
    }

    Attempt attempt(Spacing spacing, bool afterThenOrElse) const {
        Attempt tried{lexerAt(lexer_.offset(), spacing)};
        tried.startsWithKeyword = tried.lexer.token() == Token::keyword;
        try {
            tried.statements = parseStatement(tried.lexer, afterThenOrElse);
        } catch (const SyntaxError& error) {
            tried.error = error;
        }
        return tried;
    }

    void take(Attempt& chosen) {
        lexer_ = chosen.lexer;
        std::ranges::move(chosen.statements, std::back_inserter(statements_));
    }

    /// How many of its names the program only assigns to, or only reads. A wrong reading makes up such names.
    std::ptrdiff_t strayNames(const Attempt& tried) const {
        NameUses uses;
        for (const Statement& statement : tried.statements) uses.add(statement);
        const auto missing = [](const Names& names, const Names& here, const Names& elsewhere) {
            return std::ranges::count_if(
                names, [&](const std::string& name) { return !here.contains(name) && !elsewhere.contains(name); });
        };
        return missing(uses.assigned, uses.read, declarations_.read) +
               missing(uses.read, uses.assigned, declarations_.assigned);
    }

    /// Whether the other reading is worth a try, though this one parses.
    bool mayBeCrunched(const Attempt& whole) const {
        const bool hidesKeyword =
            !whole.startsWithKeyword && lexerAt(lexer_.offset(), Spacing::crunched).token() == Token::keyword;
        return hidesKeyword || (declarations_.isCrunched && strayNames(whole) > 0);
    }

    // IFA=BTHEN40, FORI=ATOB and LETA=1 all parse as assignments, and FORT=STORE and LETTER=1 are meant as such.
    bool isLikelier(const Attempt& crunched, const Attempt& whole) const {
        const auto assignsOr = [&](Command other) {
            return whole.command() == Command::let && crunched.command() == other;
        };
        if (assignsOr(Command::ifThen) || assignsOr(Command::defFn)) return true;
        if (!declarations_.areKnown) return false;
        if (assignsOr(Command::stackedFor))
            return strayNames(whole) > 0 && strayNames(crunched) <= strayNames(whole);
        return crunched.command() == whole.command() && strayNames(crunched) < strayNames(whole);
    }

    // A bad statement is an error only when it is reached, so what surrounds it has to keep its meaning: an ELSE
    // its IF, and each item of DATA its place.
    void addNonsense(const SyntaxError& error) {
        reading_.parsed.errors.push_back(error);
        const std::size_t begin = lexer_.offset();
        lexer_ = lexerAt(begin, declarations_.isCrunched ? Spacing::crunched : Spacing::wholeWords);
        if (lexer_.sees("DATA")) return addUnreadableData(error);
        const bool isIf = lexer_.sees("IF");
        do lexer_.advance();
        while (!lexer_.atStatementEnd() && !(isIf && (lexer_.sees("THEN") || lexer_.sees("GOTO"))));
        if (isIf) lexer_.accept("THEN");
        const Span span = lexer_.spanFrom(begin);
        statements_.push_back({.command = Command::nonsense, .span = span, .cause = error.message});
        if (!isIf) return;
        const Span end{span.end, span.end};
        statements_.push_back({.command = Command::ifThen, .span = end});
        statements_.back().operands.push_back({.op = Op::numberLiteral, .span = end});
    }

    void addUnreadableData(const SyntaxError& error) {
        const std::size_t begin = lexer_.offset();
        lexer_.skip(lengthOfStatement(lexer_.rest()));
        const Span span = lexer_.spanFrom(begin);
        statements_.push_back({.command = Command::data, .span = span});
        statements_.back().operands.push_back(
            {.op = Op::unreadable, .type = Type::string, .span = span, .text = error.message});
    }

    std::string_view text_;
    const Declarations& declarations_;
    Lexer lexer_ = lexerAt(0, Spacing::wholeWords);
    LineReading reading_;
    std::vector<Statement>& statements_ = reading_.parsed.statements;
};

}  // namespace

bool namesUnsupportedWord(const SyntaxError& error) {
    return error.message.find("not supported") != std::string::npos;
}

LineReading readLine(std::string_view text, const Declarations& declarations) {
    return LineParser(text, declarations).parse();
}

Expression parseExpression(std::string_view text, const Declarations& declarations) {
    Lexer lexer(text, 0, Spacing::wholeWords, declarations);
    ExpressionParser parser(lexer);
    Expression expression = parser.any();
    if (lexer.token() != Token::end) lexer.failExpecting("an operator or the end of the expression");
    if (parser.takeKeyCount()) throw SyntaxError{0, "only a running program can wait for the keys of INPUT$"};
    return expression;
}

}  // namespace inkey::syntax::microsoft
