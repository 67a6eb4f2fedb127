#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace inkey::syntax {

/// The first candidate that one slip would turn into `word`: a letter added, dropped or changed, or two swapped.
std::optional<std::string> likelyWord(std::string_view word, std::span<const std::string> candidates);

}  // namespace inkey::syntax
