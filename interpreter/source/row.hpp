// One line of a file, which may be all, part or none of a line of the program.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "interpreter/syntax/wording.hpp"

namespace inkey::source {

using syntax::lowerCase;

/// With room for the spaces that GO TO may have.
constexpr std::size_t kLongestKeyword = 12;

struct Row {
    std::string_view whole;
    std::string_view content;  ///< Without the blanks at its ends.

    bool blank() const { return content.empty(); }
    /// A comment, a directive of txt2bas or a header of BASin.
    bool isDirective() const;
    /// The number that it starts with. One too long for an int is INT_MAX.
    std::optional<int> number() const;
    std::string_view afterNumber() const;
    /// Whether a number is followed by a statement's keyword, so that it can be nothing but a new line.
    bool startsStatement() const;
    bool endsWithBackslash() const;
    /// Tells the #0 of a broken PRINT from a comment.
    bool namesStream() const;
};

std::vector<Row> splitRows(std::string_view text);

/// Also where the keyword runs into what follows.
bool startsWithCommand(std::string_view text);

/// Whether it starts with a `@name:`.
bool startsWithLabel(std::string_view text);
/// `word` is in lower case, and the text may be in any.
bool startsWith(std::string_view text, std::string_view word);

/// Blanks include tabs, and the hard and invisible spaces of a web page.
std::string_view trimmed(std::string_view text);

}  // namespace inkey::source
