#include "interpreter/syntax/parser.hpp"

#include <fmt/format.h>

#include "interpreter/syntax/expression_parser.hpp"
#include "interpreter/syntax/microsoft/parser.hpp"
#include "interpreter/syntax/slips.hpp"
#include "interpreter/syntax/statement_parser.hpp"

namespace inkey::syntax {
namespace {

Statement statementOrNonsense(std::string_view text, Lexer& lexer, ParsedLine& line) {
    const std::size_t begin = lexer.offset();
    // The ROM passes over these two without reading them.
    const bool isPassedOver = lexer.sees(Keyword::defFn) || lexer.sees(Keyword::data);
    try {
        if (line.statements.size() == kMaxStatements) {
            lexer.skipRestOfLine();
            throw SyntaxError{begin, fmt::format("a line holds at most {} statements: split it", kMaxStatements)};
        }
        return parseStatement(lexer);
    } catch (const SyntaxError& error) {
        if (line.statements.size() < kMaxStatements) lexer.skipStatement(begin);
        const Span span = lexer.spanFrom(begin);
        line.errors.push_back(explained(error, text, span));
        Statement nonsense{.command = Command::nonsense, .span = span, .cause = line.errors.back().message};
        if (line.statements.size() >= kMaxStatements) return nonsense;
        Statement start = parseUpToJunk(Lexer(text, begin), nonsense.cause);
        start.span = span;
        if (isPassedOver) return start;
        nonsense.beforeJunk.push_back(std::move(start));
        return nonsense;
    }
}

// line -> statement { ( ":" | THEN ) statement }
ParsedLine parseSinclairLine(std::string_view text, Lexer& lexer) {
    ParsedLine line;
    do line.statements.push_back(statementOrNonsense(text, lexer, line));
    while (line.statements.back().command == Command::ifThen || lexer.accept(':') || lexer.accept(Keyword::then));
    return line;
}

}  // namespace

Grammar grammarOf(const Program& program, std::string_view suffixesInForce) {
    Grammar grammar(program.dialect);
    if (program.dialect == Dialect::microsoft)
        grammar.declarations = microsoft::declarationsOf(program.lines, suffixesInForce);
    return grammar;
}

ParsedLine parseLine(std::string_view text, const Grammar& grammar) {
    if (grammar.dialect == Dialect::microsoft) return microsoft::readLine(text, grammar.declarations).parsed;
    Lexer lexer(text);
    return parseSinclairLine(text, lexer);
}

Expression parseExpression(std::string_view text, const Grammar& grammar) {
    if (grammar.dialect == Dialect::microsoft) return microsoft::parseExpression(text, grammar.declarations);
    Lexer lexer(text);
    Expression expression = ExpressionParser(lexer).any();
    if (lexer.offset() < text.size()) lexer.failExpecting("an operator or the end of the expression");
    return expression;
}

std::string withHiddenNumbers(std::string_view text) {
    Lexer lexer(text);
    parseSinclairLine(text, lexer);
    std::string stored;
    std::size_t copied = 0;
    for (const auto& [offset, value] : lexer.missingNumbers()) {
        if (offset < copied) continue;
        stored += text.substr(copied, offset - copied);
        stored += control::kNumber;
        for (const std::uint8_t byte : value.toBytes()) stored += static_cast<char>(byte);
        copied = offset;
    }
    return stored += text.substr(copied);
}

}  // namespace inkey::syntax
