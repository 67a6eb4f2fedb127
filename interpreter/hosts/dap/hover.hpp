#pragma once

#include <string>
#include <string_view>

namespace inkey::dap {

/// Editors cut `n$` down to `n`, and `y(i)` to `y`. Gives the whole of the variable at this offset in a line of the
/// file, if `word` is such a part of it. Otherwise it gives `word`.
std::string widenHover(const std::string& word, std::string_view line, std::size_t offset);

}  // namespace inkey::dap
