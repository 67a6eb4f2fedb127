// A program as it is typed and listed. Typed text is in the Spectrum's codes, with keywords spelled out.
#pragma once

#include <string>
#include <string_view>

#include "interpreter/syntax/program.hpp"
#include "interpreter/syntax/spelling.hpp"

namespace inkey::live {

class Draft {
public:
    explicit Draft(syntax::Program program);

    const syntax::Program& program() const { return program_; }
    /// Null if there is none.
    const syntax::Line* find(int number) const;

    /// Statements as the program would store them. Throws SyntaxError.
    std::string read(std::string_view typed);
    /// What would have to be typed for a line, less its number.
    std::string typedText(const syntax::Line& line) const;
    /// A line with no text deletes its namesake. Throws SyntaxError for a number that no line can have.
    void store(syntax::Line line);

    /// The same lines, as if they had been typed in another dialect. Throws SyntaxError if one could not be.
    Draft inDialect(syntax::Dialect dialect) const;

private:
    syntax::Program program_;
    syntax::Vocabulary vocabulary_;
};

std::string typedAsUtf8(std::string_view typed);
/// Such as "Microsoft BASIC".
std::string_view titleOf(syntax::Dialect dialect);

}  // namespace inkey::live
