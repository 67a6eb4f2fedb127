// Finds the rows of a listing that a printer, a screen, a mail program or a web page broke off from the row above.
#pragma once

#include <span>
#include <vector>

#include "interpreter/source/row.hpp"

namespace inkey::source {

struct Wrapping {
    std::size_t column = 0;       ///< Where the rows were cut, even in a word. It is 0 if they break between words.
    std::vector<bool> continues;  ///< For each row.

    /// The spaces that were lost from the end of a row that the next continues.
    std::size_t lostSpaces(const Row& row, const Row& next) const;
};

/// `rows` start with the program's first line. A file that reads cleanly as it stands has no row joined.
Wrapping findWrapping(std::span<const Row> rows);

}  // namespace inkey::source
