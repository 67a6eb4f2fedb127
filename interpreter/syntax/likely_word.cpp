#include "interpreter/syntax/likely_word.hpp"

#include <algorithm>

namespace inkey::syntax {
namespace {

bool areOneSlipApart(std::string_view one, std::string_view other) {
    while (!one.empty() && !other.empty() && one.front() == other.front()) {
        one.remove_prefix(1);
        other.remove_prefix(1);
    }
    while (!one.empty() && !other.empty() && one.back() == other.back()) {
        one.remove_suffix(1);
        other.remove_suffix(1);
    }
    const bool areSwapped = one.size() == 2 && other.size() == 2 && one[0] == other[1] && one[1] == other[0];
    return areSwapped || std::max(one.size(), other.size()) == 1;
}

}  // namespace

std::optional<std::string> likelyWord(std::string_view word, std::span<const std::string> candidates) {
    for (const std::string& candidate : candidates)
        if (areOneSlipApart(word, candidate)) return candidate;
    return std::nullopt;
}

}  // namespace inkey::syntax
