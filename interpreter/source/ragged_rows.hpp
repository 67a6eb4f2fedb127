// Finds the rows of a listing that were broken off between words at no fixed width, as a web page's are.
#pragma once

#include <span>
#include <vector>

#include "interpreter/source/row.hpp"

namespace inkey::source {

/// For each row, whether it continues the line above. `rows` start with the program's first line.
std::vector<bool> findRaggedRows(std::span<const Row> rows);

}  // namespace inkey::source
