// Gives a program new line numbers, and mends what refers to the old ones.
#pragma once

#include "interpreter/source/load.hpp"

namespace inkey::convert {

struct Renumbering {
    int first = 10;
    int step = 10;
};

/// Adds a warning to `loaded` for each jump that it cannot mend, or an error, and no change, if the numbers do not
/// fit.
void renumber(source::Loaded& loaded, Renumbering numbering);

}  // namespace inkey::convert
