// What is known of a line of the program, part-way through the rows that it may take.
#pragma once

#include <span>
#include <string>

#include "interpreter/source/row.hpp"

namespace inkey::source {

class OpenLine {
public:
    /// Takes each row in turn.
    void follow(const Row& row, bool continues);

    /// False after a row that has no number and continues nothing.
    bool exists() const { return exists_; }
    int number() const { return number_; }
    /// It has nothing so far but its number.
    bool isEmpty() const { return isEmpty_; }
    bool isInString() const { return inString_; }
    bool isInRemark() const { return inRemark_; }
    /// It ends with an operator, a comma or a word such as THEN, which no line ends with.
    bool awaitsMore() const { return !inString_ && !inRemark_ && awaitsMore_; }

    /// Whether the first of the rows has a number between this line's and the next one's.
    bool isFollowedInOrderBy(std::span<const Row> rows) const;

private:
    bool exists_ = false;
    int number_ = -1;
    bool isEmpty_ = false;
    bool inString_ = false;
    bool inRemark_ = false;
    bool awaitsMore_ = false;
};

/// Whether it starts with a word such as THEN or AND, which no statement starts with.
bool startsInMidStatement(std::string_view text);

/// Whether it would do for all of a line after the number, in one dialect or the other.
bool isWholeStatements(std::string_view text);

}  // namespace inkey::source
