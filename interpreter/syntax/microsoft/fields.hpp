// Values between commas, as DATA holds them and as INPUT takes them.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "interpreter/number/text.hpp"

namespace inkey::syntax::microsoft {

/// The unsigned number that starts the text, such as 1.5, 2D3, 35! or &H1F. Throws if it is too big.
std::optional<number::Literal> readLiteral(std::string_view text);

/// Each field is part of `text`, less its quotes or else its outer spaces. Gives nothing if anything but a comma
/// follows a closing quote.
std::optional<std::vector<std::string_view>> splitFields(std::string_view text);

/// The number that is the whole of the field, if it is one; an empty field is 0. Throws if it is too big.
std::optional<number::Number> numberInField(std::string_view field);

/// What VAL gives: the number that the text starts with, or 0.
number::Number leadingNumber(std::string_view text);

/// Where the statement that `text` starts with ends: at the first colon outside quotes.
std::size_t lengthOfStatement(std::string_view text);

}  // namespace inkey::syntax::microsoft
