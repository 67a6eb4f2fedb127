#include "interpreter/driver/typed_text.hpp"

#include "interpreter/driver/user_error.hpp"
#include "interpreter/syntax/listing.hpp"
#include "interpreter/syntax/parser.hpp"

namespace inkey::driver {
namespace {

syntax::Tokenised readMicrosoft(const syntax::Program& program, std::string_view typed) {
    syntax::Tokenised line = syntax::charactersOf(typed, syntax::Escapes::none);
    const syntax::ParsedLine parsed = syntax::parseLine(line.bytes.text, syntax::grammarOf(program));
    if (!parsed.errors.empty())
        line.error = syntax::SyntaxError{line.bytes.originOf(parsed.errors[0].offset), parsed.errors[0].message};
    return line;
}

}  // namespace

syntax::Tokenised readTyped(const syntax::Program& program, syntax::Vocabulary& vocabulary, std::string_view typed,
                            syntax::Escapes escapes) {
    if (program.dialect == syntax::Dialect::microsoft) return readMicrosoft(program, typed);
    vocabulary.learnLine(typed, escapes);
    return syntax::tokeniseLine(typed, escapes, vocabulary);
}

syntax::Expression readExpression(const syntax::Program& program, std::string_view typed) {
    if (typed.find_first_not_of(' ') == std::string_view::npos) throw UserError("an expression is missing");
    try {
        const bool isSinclair = program.dialect == syntax::Dialect::sinclair;
        return syntax::parseExpression(isSinclair ? syntax::tokenise(typed, syntax::vocabularyOf(program))
                                                  : readMicrosoft(program, typed).bytes.text,
                                       syntax::grammarOf(program));
    } catch (const syntax::SyntaxError& error) {
        throw UserError(error.message);
    }
}

syntax::Statement readAssignment(const syntax::Program& program, std::string_view typed) {
    syntax::Vocabulary vocabulary = syntax::vocabularyOf(program);
    const syntax::Tokenised line =
        readTyped(program, vocabulary, std::string("LET ").append(typed), syntax::Escapes::basin);
    if (line.error) throw UserError(line.error->message);
    syntax::ParsedLine parsed = syntax::parseLine(line.bytes.text, syntax::grammarOf(program));
    if (parsed.statements.size() != 1 || parsed.statements[0].operands.size() != 2)
        throw UserError("let takes one assignment");
    return std::move(parsed.statements[0]);
}

}  // namespace inkey::driver
