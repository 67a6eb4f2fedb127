#include "interpreter/source/microsoft_text.hpp"

#include <algorithm>

#include "interpreter/syntax/microsoft/mends.hpp"
#include "interpreter/syntax/parser.hpp"

namespace inkey::source {
namespace {

using syntax::Tokenised;

/// A mend takes many tries to find, and nobody reads further than this.
constexpr std::size_t kMostMends = 200;

/// A remark may hold anything.
void pardonRemark(Tokenised& line, const syntax::Statement& last) {
    if (last.command == syntax::Command::rem && line.foreign >= line.bytes.originOf(last.span.begin))
        line.foreign.reset();
}

}  // namespace

std::vector<Tokenised> readMicrosoftLines(const std::vector<TypedLine>& lines) {
    std::vector<Tokenised> read;
    syntax::Program program{syntax::Dialect::microsoft};
    for (const TypedLine& typed : lines) {
        read.push_back(syntax::charactersOf(typed.statements.text, syntax::Escapes::none));
        program.lines.push_back({.text = read.back().bytes.text});
    }
    const syntax::Grammar grammar = syntax::grammarOf(program);
    std::size_t errors = 0;
    for (Tokenised& line : read) {
        const syntax::ParsedLine parsed = syntax::parseLine(line.bytes.text, grammar);
        pardonRemark(line, parsed.statements.back());
        if (parsed.errors.empty()) continue;
        line.error = {line.bytes.originOf(parsed.errors[0].offset), parsed.errors[0].message};
        // It has become a question mark, which the parser took for PRINT.
        if (line.foreign == line.error->offset) {
            line.error->message = "this character means nothing in BASIC";
            line.foreign.reset();
        }
        if (++errors <= kMostMends)
            if (const auto mend = syntax::microsoft::likelyMend(line.bytes.text, grammar.declarations))
                line.error->message += ": did you mean " + *mend + "?";
        line.error->message += " (read as Microsoft BASIC)";
    }
    return read;
}

}  // namespace inkey::source
