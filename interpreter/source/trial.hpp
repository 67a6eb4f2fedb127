// Tries a line on one dialect's parser, for the questions that only parsing can settle.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "interpreter/syntax/mapped_text.hpp"
#include "interpreter/syntax/parser.hpp"

namespace inkey::source {

/// `begin` and the error's offset are into the typed text, and the tree's spans into the parser's bytes.
struct TriedStatement {
    std::size_t begin = 0;
    syntax::Statement tree;
    std::optional<syntax::SyntaxError> error;
};

struct Trial {
    Trial(const syntax::MappedText& bytes, const syntax::Grammar& grammar);
    /// For a line that is taken alone.
    Trial(std::string_view typed, syntax::Dialect dialect);

    const TriedStatement& statementAt(std::size_t offset) const;

    std::vector<TriedStatement> statements;  ///< Never empty.
    bool parses = false;
};

/// Whether it would do for all of a line after the number, in one dialect or the other.
bool isWholeStatements(std::string_view text);

}  // namespace inkey::source
