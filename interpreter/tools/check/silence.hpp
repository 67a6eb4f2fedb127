// The mark with which a programmer says that a warning is known and meant.
#pragma once

#include <string_view>
#include <vector>

#include "interpreter/source/load.hpp"

namespace inkey::check {

/// It is followed by the codes to silence, or by none for them all.
constexpr std::string_view kSilenceMark = "inkey-ignore";

/// Takes out each warning that has the mark in the remark of its line, or in the # comments just above that.
void dropSilenced(std::vector<source::Diagnostic>& diagnostics, const source::Loaded& loaded);

}  // namespace inkey::check
