// Taking the words of a command apart. Each throws UserError.
#pragma once

#include <optional>
#include <string_view>
#include <utility>

namespace inkey::debug {

/// Removes the first word from `text`, and the spaces after it.
std::string_view takeWord(std::string_view& text);

/// Removes the last `keyword` that stands as a word outside quotes, and gives what followed it.
std::optional<std::string_view> takeClause(std::string_view& text, std::string_view keyword);

/// At the first = outside brackets and quotes.
std::pair<std::string_view, std::string_view> splitAssignment(std::string_view text);

/// The same for a comma. With none, the second part is empty.
std::pair<std::string_view, std::string_view> splitAtComma(std::string_view text);

/// Without the quotes round it, if it has them.
std::string_view unquoted(std::string_view text);

constexpr int kLargestCount = 1'000'000'000;
/// `what` is such as "a row".
int readWhole(std::string_view word, std::string_view what, int lowest, int highest = kLargestCount);

void expectNoMore(std::string_view rest);

}  // namespace inkey::debug
