// From stored bytes back to text that is safe to show or to keep in a file.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "interpreter/syntax/program.hpp"
#include "interpreter/syntax/spelling.hpp"
#include "interpreter/syntax/tree.hpp"

namespace inkey::syntax {

/// A line's text, less its number, in printable ASCII with zmakebas's escapes.
struct Listing {
    std::string text;
    std::vector<Span> places;  ///< Where in `text` each stored byte is shown.

    std::size_t positionOf(std::size_t offset) const;
    Span placeOf(Span bytes) const;
};

/// Tokenising the text with the same vocabulary gives back the bytes of any line that a Spectrum's editor accepts.
/// A name that is spelled like a keyword has a letter escaped, unless the vocabulary knows it.
Listing listLine(std::string_view bytes, Dialect dialect = Dialect::sinclair, const Vocabulary& vocabulary = {});

Vocabulary vocabularyOf(const Program& program);

/// Any Spectrum string as UTF-8 for a message: £, © and blocks as themselves, and escapes for the rest.
std::string printable(std::string_view spectrumBytes);

}  // namespace inkey::syntax
