// From a Sinclair line as typed (UTF-8 with escapes, less its number) to the bytes that a Spectrum stores.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "interpreter/syntax/escapes.hpp"
#include "interpreter/syntax/mapped_text.hpp"
#include "interpreter/syntax/spelling.hpp"
#include "interpreter/syntax/syntax_error.hpp"

namespace inkey::syntax {

/// Every offset is into the typed text.
struct Tokenised {
    MappedText bytes;                    ///< With hidden numbers.
    std::optional<SyntaxError> error;    ///< The first.
    std::optional<std::size_t> foreign;  ///< The first character outside a remark that a Spectrum lacks.
    bool crunched = false;               ///< It made sense only with keywords taken out of longer words.
};

/// Where a word could be a keyword or a name, takes the reading that parses.
Tokenised tokeniseLine(std::string_view typed, Escapes style, const Vocabulary& vocabulary);

/// For one line of statements, or one expression. `vocabulary` has the names of the program that it belongs to.
std::string tokenise(std::string_view typed, Vocabulary vocabulary = {});

/// A line's characters as a Spectrum's codes, with no keyword made a token: how a Microsoft line is stored.
Tokenised charactersOf(std::string_view typed, Escapes style);

/// Takes every keyword that stands as a whole word, without parsing and with no hidden numbers.
MappedText tokeniseWords(std::string_view typed, Escapes style);

}  // namespace inkey::syntax
