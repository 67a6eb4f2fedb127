#pragma once

#include <string>
#include <string_view>

namespace inkey::dap {

/// Editors cut `n$` down to `n`, and `y(i)` to `y`. Gives the whole of the variable at this place in a line of the
/// file, counted in UTF-16 units from 0, if `word` is such a part of it. Otherwise it gives `word`.
std::string widenHover(const std::string& word, std::string_view line, std::size_t column);

/// Where a column, in UTF-16 units from 0, is in a line of UTF-8.
std::size_t offsetOfColumn(std::string_view line, std::size_t column);

/// The length of UTF-8 text in the units that the protocol's columns count, or that of its first `characters`.
std::size_t utf16Length(std::string_view text, std::size_t characters = std::string_view::npos);

}  // namespace inkey::dap
