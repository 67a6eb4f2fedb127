// What a program can depend on that renumbering changes and cannot mend.
#pragma once

#include <optional>

#include "interpreter/program/facts.hpp"
#include "interpreter/source/load.hpp"

namespace inkey::convert {

/// An error, if the program of `loaded` and `facts` may behave differently as `renumbered`.
std::optional<source::Diagnostic> findHazard(const source::Loaded& loaded, const program::Facts& facts,
                                             const syntax::Program& renumbered);

}  // namespace inkey::convert
