// Line numbers for a text that has labels in their place, or nothing.
#pragma once

#include <vector>

#include "interpreter/source/directives.hpp"

namespace inkey::source {

/// Numbers every line, drops the `@name:` that defines a label, and puts its line's number in place of each
/// `@name`.
Labels numberLines(std::vector<TypedLine>& lines, const std::vector<Autoline>& autolines, Reporter& reporter);

/// The name, if what stopped the parser at this offset is a label that no line has.
std::optional<std::string_view> undefinedLabelAt(std::string_view typed, std::size_t at);

}  // namespace inkey::source
