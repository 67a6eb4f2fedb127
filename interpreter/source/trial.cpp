#include "interpreter/source/trial.hpp"

#include <algorithm>

#include "interpreter/source/load.hpp"
#include "interpreter/source/row.hpp"
#include "interpreter/syntax/tokeniser.hpp"

namespace inkey::source {

using syntax::Command;
using syntax::Dialect;

Trial::Trial(const syntax::MappedText& bytes, const syntax::Grammar& grammar) {
    syntax::ParsedLine parsed = syntax::parseLine(bytes.text, grammar);
    parses = parsed.errors.empty();
    for (syntax::Statement& tree : parsed.statements)
        statements.push_back({bytes.originOf(tree.span.begin), std::move(tree)});
    for (syntax::SyntaxError& error : parsed.errors) {
        error.offset = bytes.originOf(error.offset);
        auto blamed = statements.begin() + (&statementAt(error.offset) - statements.data());
        // A bad Microsoft IF leaves an empty one after it, for its ELSE.
        if (blamed->tree.command == Command::ifThen && blamed->tree.span.begin == blamed->tree.span.end) --blamed;
        blamed->error = std::move(error);
    }
}

Trial::Trial(std::string_view typed, Dialect dialect)
    : Trial(dialect == Dialect::sinclair ? syntax::tokeniseLine(typed, syntax::Escapes::basin, {}).bytes
                                         : syntax::charactersOf(typed, syntax::Escapes::none).bytes,
            dialect) {}

const TriedStatement& Trial::statementAt(std::size_t offset) const {
    return std::ranges::upper_bound(statements.begin() + 1, statements.end(), offset, {},
                                    &TriedStatement::begin)[-1];
}

bool isWholeStatements(std::string_view text) {
    if (text.size() > kMaxLineSize) return false;
    const Trial microsoft(text, Dialect::microsoft);
    const TriedStatement& first = microsoft.statements[0];
    if (first.tree.command == Command::empty || first.tree.command == Command::orElse) return false;
    return microsoft.parses || (startsWithCommand(text) && Trial(text, Dialect::sinclair).parses);
}

}  // namespace inkey::source
