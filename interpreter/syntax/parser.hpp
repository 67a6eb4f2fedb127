// From the text of a line to its tree.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "interpreter/syntax/microsoft/declarations.hpp"
#include "interpreter/syntax/program.hpp"
#include "interpreter/syntax/syntax_error.hpp"
#include "interpreter/syntax/tree.hpp"

namespace inkey::syntax {

/// A Spectrum counts a line's statements in seven bits.
constexpr std::size_t kMaxStatements = 127;

/// All that the parser needs besides a line's text. A bare dialect will do for text that belongs to no program.
struct Grammar {
    Grammar(Dialect chosen = Dialect::sinclair) : dialect(chosen) {}

    Dialect dialect;
    microsoft::Declarations declarations;
};

/// Reads the whole of a Microsoft program, so it is to be called once and not for each line.
Grammar grammarOf(const Program& program, std::string_view suffixesInForce = {});

struct ParsedLine {
    /// Never empty. A statement that does not parse is `nonsense`, and the parser goes on with the next.
    std::vector<Statement> statements;
    std::vector<SyntaxError> errors;
};

/// `text` is a Line's text. Hidden numbers count where it has them, and the digits where it has not.
ParsedLine parseLine(std::string_view text, const Grammar& grammar = {});

/// Parses text that is one expression and nothing else. Throws SyntaxError.
Expression parseExpression(std::string_view text, const Grammar& grammar = {});

/// A Sinclair line as the editor stores it: with a hidden number after each literal and parameter that lacks one.
std::string withHiddenNumbers(std::string_view text);

}  // namespace inkey::syntax
