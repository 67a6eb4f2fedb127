#include "interpreter/syntax/parser.hpp"

#include <fmt/format.h>

#include "interpreter/syntax/expression_parser.hpp"
#include "interpreter/syntax/microsoft/parser.hpp"
#include "interpreter/syntax/statement_parser.hpp"

namespace inkey::syntax {
namespace {

Statement statementOrNonsense(Lexer& lexer, ParsedLine& line) {
    const std::size_t begin = lexer.offset();
    try {
        if (line.statements.size() == kMaxStatements) {
            lexer.skipRestOfLine();
            throw SyntaxError{begin, fmt::format("a line holds at most {} statements: split it", kMaxStatements)};
        }
        return parseStatement(lexer);
    } catch (const SyntaxError& error) {
        line.errors.push_back(error);
        if (line.statements.size() < kMaxStatements) lexer.skipStatement(begin);
        return {.command = Command::nonsense, .span = lexer.spanFrom(begin), .cause = error.message};
    }
}

// line -> statement { ( ":" | THEN ) statement }
ParsedLine parseSinclairLine(Lexer& lexer) {
    ParsedLine line;
    do line.statements.push_back(statementOrNonsense(lexer, line));
    while (line.statements.back().command == Command::ifThen || lexer.accept(':') || lexer.accept(Keyword::then));
    return line;
}

}  // namespace

ParsedLine parseLine(std::string_view text, Dialect dialect) {
    if (dialect == Dialect::microsoft) return microsoft::parseLine(text);
    Lexer lexer(text);
    return parseSinclairLine(lexer);
}

Expression parseExpression(std::string_view text, Dialect dialect) {
    if (dialect == Dialect::microsoft) return microsoft::parseExpression(text);
    Lexer lexer(text);
    Expression expression = ExpressionParser(lexer).any();
    if (lexer.offset() < text.size()) lexer.failExpecting("an operator or the end of the expression");
    return expression;
}

std::string withHiddenNumbers(std::string_view text) {
    Lexer lexer(text);
    parseSinclairLine(lexer);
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
