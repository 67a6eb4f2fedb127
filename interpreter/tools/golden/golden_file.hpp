// The text of a golden file. docs/testing.md describes it.
#pragma once

#include <string>
#include <string_view>

#include "interpreter/tools/golden/snapshot.hpp"

namespace inkey::golden {

std::string writeGolden(const Snapshots& snapshots);

/// Throws LineError.
Snapshots readGolden(std::string_view text);

/// Sixteen hexadecimal digits, top row first.
std::string hexOf(const screen::Glyph& glyph);

}  // namespace inkey::golden
