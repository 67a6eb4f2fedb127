// What could be typed next.
#pragma once

#include <string>
#include <vector>

#include "interpreter/tools/editor/document.hpp"

namespace inkey::editor {

struct Completion {
    enum class Kind { keyword, function, variable, label, line, address };

    Kind kind = Kind::keyword;
    std::string text;     ///< What to insert.
    std::string detail;   ///< A few words to show beside it.
    std::string meaning;  ///< Sentences, for the one that is chosen.
};

struct Completions {
    TextRange range;  ///< The part of a word that has been typed, which a choice replaces.
    /// All that can stand here, the likeliest first. The editor narrows them down by what has been typed, which for
    /// a line or an address may also be words of the `detail`.
    std::vector<Completion> choices;
};

Completions completeAt(const Document& document, std::size_t cursor);

}  // namespace inkey::editor
