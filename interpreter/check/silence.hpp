// The mark with which a programmer says that a warning is known and meant.
#pragma once

#include <string_view>

#include "interpreter/source/source_map.hpp"

namespace inkey::check {

/// It is followed by the codes to silence, or by none for them all.
constexpr std::string_view kSilenceMark = "inkey-ignore";

/// The first of the file's lines that make up the same line of the program as this one.
int firstRowOf(const source::SourceMap& source, int row);

/// Whether the mark is in the remark of a warning's line, or in the # comments just above it.
bool isSilenced(const source::Diagnostic& diagnostic, const source::SourceMap& source);

}  // namespace inkey::check
