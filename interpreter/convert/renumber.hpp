// Gives a program new line numbers, and mends what refers to the old ones.
#pragma once

#include <optional>
#include <string>

#include "interpreter/source/load.hpp"

namespace inkey::convert {

struct Renumbering {
    int first = 10;
    int step = 10;
    int from = 0;  ///< For `renumber`: the lines before this one keep their numbers.

    int numberAt(std::size_t index) const { return first + static_cast<int>(index) * step; }
    /// Why this many lines cannot be numbered within these bounds, if they cannot.
    std::optional<std::string> misfit(std::size_t lines, int lowest, int highest) const;
};

/// Adds a warning to `loaded` for each jump that it cannot mend; or an error, and no change, if the numbers do not
/// fit or the program depends on the old ones in some other way.
void renumber(source::Loaded& loaded, Renumbering numbering);

}  // namespace inkey::convert
